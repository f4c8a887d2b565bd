import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

/**
 * The files of a lesson that opens and plays. Astro makes an island only of a static import, so
 * each lesson needs a Figure.astro of its own if a page is to load no other lesson's figures.
 */
function filesOf(slug) {
  const figures = `src/lessons/${slug}`;
  return {
    [`content/lessons/en/${slug}.mdx`]: `---
title: A new lesson
question: Would you rather go first?
minutes: 15
games: []
---

import Figure from "@/lessons/${slug}/Figure.astro";

Start with <Input name="sticks" /> sticks in the last row.

<Figure id="play" />
`,
    [`content/strings/en/lessons/${slug}.json`]: `{
  "input.sticks": "Sticks in the last row",
  "play.title": "A first game",
  "play.goal": "Take the last stick."
}
`,
    [`${figures}/Figure.astro`]: `---
import { localeOf } from "@/text/locale";
import FigureBox from "@/kit/frame/FigureBox.astro";
import Island from "./figures";

const figure = { id: String(Astro.props.id), locale: localeOf(Astro.params.locale) };
---

<FigureBox slug="${slug}" {...figure}>
  <Island client:idle={{ timeout: 300 }} {...figure} />
  <slot slot="caption" />
</FigureBox>
`,
    [`${figures}/text.ts`]: `import { textHook } from "@/kit/frame/text";

export const useText = textHook("lessons/${slug}");
`,
    [`${figures}/notebook.ts`]: `import { defineNotebook, input } from "@/state/notebook";
import { wholeField } from "@/solver/input/fields";

export const notebook = defineNotebook({ sticks: input(wholeField(1, 9), 5) }, {});
`,
    [`${figures}/figures.ts`]: `import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { FirstMatch } from "./FirstMatch";
import { notebook } from "./notebook";

export default lessonFigures("${slug}", notebook, {
  play: figure(FirstMatch, { reads: ["sticks"] }),
});
`,
    [`${figures}/FirstMatch.tsx`]: `import type { ReactElement } from "react";
import { gameOf } from "@/solver/game";
import { nim } from "@/solver/games/nim/rules";
import { RowsMatch } from "@/match/RowsMatch";
import { useMatch } from "@/match/use-match";
import { useText } from "./text";

const GAME = gameOf(nim, "normal");

export function FirstMatch({ sticks }: { sticks: number }): ReactElement {
  const t = useText();
  return <RowsMatch match={useMatch(GAME, { heaps: [3, 4, sticks] })} goal={t("play.goal")} />;
}
`,
    [`${figures}/Emblem.tsx`]: `import type { ReactElement } from "react";
import { RowsSketch } from "@/kit/sketches/RowsSketch";
import { Sketch } from "@/kit/sketches/Sketch";

export default function Emblem(): ReactElement {
  return (
    <Sketch>
      <RowsSketch heaps={[3, 4, 5]} />
    </Sketch>
  );
}
`,
  };
}

/** Writes a new lesson under `root`, and lists its files. It never replaces one. */
export function writeLesson(root, slug = "") {
  if (!/^[a-z][a-z\d]*(?:-[a-z\d]+)*$/.test(slug)) {
    throw new Error("Name the lesson in small letters and hyphens: npm run lesson -- two-rows");
  }
  const files = filesOf(slug);
  const taken = Object.keys(files).find((file) => existsSync(path.join(root, file)));
  if (taken !== undefined) throw new Error(`${taken} already exists.`);
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), text);
  }
  return Object.keys(files);
}
