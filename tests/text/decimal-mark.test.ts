import { expect, test } from "vitest";
import scoringNimWords from "@/games/scoring-nim/words";
import { countText } from "@/site/prose/wording";
import { speaker } from "@/text/phrasebook";
import { points, signed } from "@/text/points";
import { speakerOf } from "@/text/speaker";

test.each([
  ["en", "2.290", "2.2879"],
  ["pt-br", "2,290", "2,2879"],
])("%s writes its own decimal mark, but not in an octal code", (locale, fixed, value) => {
  expect(speakerOf("figure", () => ({}), locale).fixed(2.29, 3)).toBe(fixed);
  expect(countText(2.2879, locale)).toBe(value);
  expect(countText("0.77", locale)).toBe("0.77");
});

test.each([
  ["en", "."],
  ["pt-br", ","],
  ["es", ","],
])("%s writes points with its own decimal mark", (locale, mark) => {
  const t = speaker("figure", locale);
  expect([points(t, "-1.5"), signed(t, 0.25)]).toEqual([`−1${mark}5`, `+0${mark}25`]);
  const words = scoringNimWords((file) => speaker(file, locale));
  expect(words.ending({ heaps: [3], bonus: "2.5" }, "normal")).toContain(`2${mark}5`);
});
