import { range, sum } from "d3-array";
import type { ReactElement } from "react";
import { isOddStep, oddSteps } from "@/solver/games/staircase/rules";
import type { Rows, Take } from "@/solver/rows";
import type { Speak, Words } from "@/text/words";
import type { Point } from "@/kit/plot/scales";
import { useWords } from "@/match/words";
import { type DisguiseProps, DisguisedMatch } from "@/games/families/disguises/DisguisedMatch";
import type { Staging } from "@/games/families/disguises/scene";
import { Squares } from "./Squares";
import { useText } from "./text";

export const DOLLAR_BOUNDS = { rows: { most: 5 }, sticks: { most: 5 } };

/** The square of a coin, counted from the right. The gap on its left is that step of the staircase. */
const squareOf = ({ heaps }: Rows, coin: number): number =>
  sum(heaps.slice(coin), (gap) => gap + 1);

export function dollarWords(speak: Speak): Words<Rows, Take> {
  const t = speak("lessons/disguises");
  return {
    rule: () => t("dollar.rule"),
    ending: (_, play) => speak("figure")(`rule.stuck.${play}`),
    position: (position) =>
      t("coinsOn", {
        squares: position.heaps.map((_, coin) => squareOf(position, coin)).reverse(),
      }),
    move: ({ row, take }, before) =>
      t("slide", { from: squareOf(before, row), to: squareOf(before, row) - take }),
    why: (position) => t("dollar.why", { heaps: oddSteps(position) }),
  };
}

const square = (number: number, down = 0): Point => [number - 0.5, 0.6 + down];

/** The staircase, with each step as the gap on the left of a coin. */
export function Dollar(props: DisguiseProps): ReactElement {
  const t = useText();
  const staging: Staging = ({ start, position }, draft) => {
    const across = Math.max(10, squareOf(start, 0));
    const gaps = position.heaps.map((size, row) => ({ row, size, on: squareOf(position, row) }));
    return {
      size: [across, 2],
      ground: <Squares across={across} top={0.1} />,
      numbers: range(1, across + 1).map((text) => ({ at: square(text, 1), text })),
      pieces: gaps.map(({ row, on }) => ({
        at: square(on),
        face: "plain",
        chosen: draft?.row === row,
      })),
      targets: [...gaps]
        .reverse()
        .flatMap(({ row, size, on }) =>
          range(size, 0, -1).map((take) => ({ at: square(on - take), move: { row, take } })),
        ),
      heaps: gaps
        .filter(({ row }) => isOddStep(row))
        .map(({ row, size, on }) => ({
          row,
          size,
          name: t("dollar.gap", { square: on }),
          hidden: (stick) => square(on - size + stick),
        })),
    };
  };
  return (
    <DisguisedMatch
      {...props}
      words={useWords(dollarWords)}
      staging={staging}
      prompt={t("dollar.how")}
    />
  );
}
