import { cross, range } from "d3-array";
import type { ReactElement } from "react";
import { input } from "@/state/notebook";
import { wholeField } from "@/solver/input/fields";
import { familyOf, openingOutcome } from "@/solver/games/building/theorem";
import { Frame } from "@/kit/frame/Frame";
import { useFields } from "@/kit/frame/use-field";
import { Grid } from "@/kit/plot/Grid";
import { type CellMark, Cells, Squares } from "@/kit/plot/cells";
import { Label } from "@/kit/plot/layers";
import type { Point } from "@/kit/plot/scales";
import { useText } from "./text";

const MOST_HALF = 15;
/** The map from the top: each heading, then the numbers of stacks that it covers. */
const LINES = ["proved", 1, 2, 3, 4, 6, 8, "checked", 5, "conjecture", 7, 9] as const;
const COUNTS = LINES.filter((line) => typeof line === "number");
const FIELDS = {
  h: input(wholeField(1, MOST_HALF), 7),
  stacks: input(wholeField(1, COUNTS.length), 3),
};

const lineOf = (name: string | number): number => LINES.findIndex((line) => line === name);

function markAt(half: number, line: number): CellMark {
  const stacks = LINES[line];
  return typeof stacks === "number" ? { outcome: openingOutcome(2 * half, stacks) } : {};
}

const CONJECTURED = cross(
  range(1, MOST_HALF + 1),
  range(lineOf("conjecture"), LINES.length),
).filter((cell) => markAt(...cell).outcome === "P");

/** Who wins from empty stacks, for even numbers of tokens, sorted by how well it is known. */
export function OpeningMap(): ReactElement {
  const t = useText();
  const [{ h, stacks }, set] = useFields(FIELDS);
  const values = { tokens: 2 * h, stacks, digits: h.toString(2) };

  const moveTo = ([half, line]: Point): void => {
    // The cursor steps over a heading.
    const onwards = line + Math.sign(line - lineOf(stacks));
    const count = [LINES[line], LINES[onwards]].find((name) => typeof name === "number");
    set({ h: half, stacks: count ?? stacks });
  };

  return (
    <Frame
      goal={t("map.goal")}
      status={
        <>
          {t.rich(`map.${openingOutcome(2 * h, stacks)}`, values)}{" "}
          {t(`why.${familyOf(stacks)}`, values)}
        </>
      }
    >
      <Grid
        label={t("map.label")}
        x={{
          label: t("map.tokens"),
          least: 1,
          most: MOST_HALF,
          ticks: range(1, MOST_HALF + 1, 2),
          format: (half) => 2 * half,
        }}
        y={{
          label: t("map.stacks"),
          most: LINES.length - 1,
          ticks: COUNTS.map(lineOf),
          format: (line) => LINES[line],
        }}
        downwards
        cell="2rem"
        cursor={[h, lineOf(stacks)]}
        onCursor={moveTo}
      >
        <Cells markAt={markAt} />
        <Squares cells={CONJECTURED} half={0.42} fill="lose-tint" stroke="lose" dashed />
        {LINES.filter((line) => typeof line === "string").map((heading) => (
          <Label key={heading} as="b" at={[0.5, lineOf(heading)]} side="right" size="xs">
            {t(`map.${heading}`)}
          </Label>
        ))}
      </Grid>
    </Frame>
  );
}
