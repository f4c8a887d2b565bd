import { range } from "d3-array";
import type { ReactElement } from "react";
import { isOddStep } from "@/solver/games/staircase/rules";
import { textHook } from "@/kit/frame/text";
import { Path } from "@/kit/plot/Path";
import type { Point } from "@/kit/plot/scales";
import { lines } from "@/kit/plot/shapes";
import { useWords } from "@/match/words";
import { type DisguiseProps, DisguisedMatch } from "../families/disguises/DisguisedMatch";
import type { Staging } from "../families/disguises/scene";
import staircaseWords from "./words";

const useText = textHook("games/staircase");

const [BASE, RISE] = [0.9, 0.55];

function stairs(name: (step: number) => string): Staging {
  return ({ start, moves, position }, draft) => {
    const steps = range(start.heaps.length);
    const tread = steps.length > 6 ? 1 : steps.length > 3 ? 2 : 3;
    const across = Math.max(8, steps.length * tread);
    const left = (across - steps.length * tread) / 2;

    let count = 0;
    const piles = start.heaps.map((heap) => range(count, (count += heap)));
    // Every coin from above may yet gather on a step.
    const tallest = steps.map((row) => Math.ceil(piles.slice(row).flat().length / tread));
    const down = BASE + Math.max(...tallest.map((high, row) => high + row * RISE));
    for (const { row, take } of moves) {
      const moved = piles[row]?.splice(-take) ?? [];
      piles[row - 1]?.push(...moved);
    }
    const top = (row: number): number => down - BASE - row * RISE;
    const seat = (row: number, at: number): Point => [
      left + row * tread + (at % tread) + 0.5,
      top(row) - Math.floor(at / tread) - 0.5,
    ];
    const treads = steps.flatMap((row) =>
      [row, row + 1].map((edge): Point => [left + edge * tread, top(row)]),
    );
    const outline: Point[] = [[left, down], ...treads, [across - left, down], [left, down]];

    return {
      size: [across, down],
      ground: <Path d={lines([outline])} fill="wash" stroke="faint" />,
      numbers: steps.map((row) => ({
        at: [left + (row + 0.5) * tread, top(row) + BASE / 2],
        text: row + 1,
      })),
      pieces: range(count).map((coin) => {
        const row = piles.findIndex((pile) => pile.includes(coin));
        const pile = piles[row];
        if (!pile) return { at: seat(0, 0), face: "plain", gone: true };
        const at = pile.indexOf(coin);
        const chosen = draft?.row === row && at >= pile.length - draft.take;
        return { at: seat(row, at), face: "plain", chosen };
      }),
      targets: position.heaps.flatMap((heap, row) =>
        range(heap).map((at) => ({ at: seat(row, at), move: { row, take: heap - at } })),
      ),
      heaps: steps.filter(isOddStep).map((row) => ({
        row,
        name: name(row + 1),
        size: position.heaps[row] ?? 0,
        hidden: (stick) => seat(row, stick),
      })),
    };
  };
}

/** Press a coin, and it goes down a step with those after it in its pile. */
export function StaircaseMatch(props: DisguiseProps): ReactElement {
  const t = useText();
  return (
    <DisguisedMatch
      {...props}
      words={useWords(staircaseWords)}
      staging={stairs((step) => t("step", { step }))}
      prompt={t("how")}
    />
  );
}
