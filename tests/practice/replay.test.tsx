import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { solutionOf } from "@/solver/puzzles/marking";
import { type Answer, PASS, type Puzzle, puzzlesOf } from "@/solver/puzzles/puzzle";
import { SKILLS, puzzleOn } from "@/solver/puzzles/skills";
import { TOPICS, sheetsOn } from "@/solver/worksheet/sheet";
import { LOCALES, type Locale } from "@/text/locale";
import { ScopeContext } from "@/kit/frame/scope";
import { aboutPupil } from "@/apps/homework/results/about-pupil";
import { AskPuzzle } from "@/apps/puzzle/AskPuzzle";
import { brokenTextIn } from "../games/broken-text";

const PUZZLES = [
  ...TOPICS.flatMap((topic) =>
    sheetsOn(topic, "hard", 36, 1)
      .flat()
      .flatMap((question) => puzzlesOf(question).slice(0, 1)),
  ),
  ...SKILLS.map((skill) => puzzleOn(skill, "easy", 0)),
];

test.each(LOCALES)("every sort of puzzle is asked, and replays any answer, in %s", (locale) => {
  const verdictOn = (puzzle: Puzzle, replay?: Answer): string | undefined => {
    const html = renderToStaticMarkup(
      <ScopeContext value={{ id: "puzzle", locale }}>
        <AskPuzzle puzzle={puzzle} replay={replay} hints={2} />
      </ScopeContext>,
    );
    expect(brokenTextIn(html)).toBeUndefined();
    return /data-result="(\w+)"/.exec(html)?.[1];
  };
  for (const puzzle of PUZZLES) {
    const answers = [undefined, [], solutionOf(puzzle), [99, 99]];
    expect(answers.map((answer) => verdictOn(puzzle, answer))).toEqual([
      undefined,
      undefined,
      "right",
      "wrong",
    ]);
  }
});

const SECOND_PERSON: Record<Locale, RegExp> = {
  en: /\byou(?:rs?)?\b/i,
  "pt-br": /você|\b(?:suas?|seus?)\b/i,
  es: /tú|\b(?:ti|te|tuyos|tenías|necesitabas|\w+aste)\b/i,
};

test.each(LOCALES)("a teacher's replay speaks of the pupil, and not to them, in %s", (locale) => {
  const statuses = PUZZLES.flatMap((puzzle) => {
    const solution = solutionOf(puzzle);
    const slips = [PASS, [0, 1], [1, 1], solution.slice(0, 2), solution.map((n) => Number(!n))];
    return [solution, ...slips].map((replay) => {
      const html = renderToStaticMarkup(
        <ScopeContext value={{ id: "results", locale, speak: aboutPupil("<b>Bia", locale) }}>
          <AskPuzzle puzzle={puzzle} replay={replay} />
        </ScopeContext>,
      );
      return /role="status".*?<\/(?:p|div)>/.exec(html)?.[0] ?? "";
    });
  });
  expect(statuses.filter((status) => SECOND_PERSON[locale].test(status))).toEqual([]);
  expect(statuses.join()).toContain("&lt;b&gt;Bia");
});
