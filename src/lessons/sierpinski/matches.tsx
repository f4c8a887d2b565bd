import type { ReactElement } from "react";
import { bitLength } from "@/solver/binary";
import { gameOf } from "@/solver/game";
import { nim } from "@/solver/games/nim/rules";
import { nimSum } from "@/solver/nim-sum";
import { between } from "@/solver/random";
import type { Rows } from "@/solver/rows";
import { holeAround, largestBundle } from "@/solver/sierpinski/hole";
import { RowsBoard } from "@/kit/boards/RowsBoard";
import { BitColumns } from "@/kit/charts/BitColumns";
import { Beside } from "@/kit/layout/layout";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import type { Exercise } from "@/match/exercises/exercise";
import { Slice } from "./Slice";
import { useText } from "./text";

const NORMAL = gameOf(nim, "normal");
const MISERE = gameOf(nim, "misere");

/** A position of three heaps, to be moved onto the tetrahedron. */
function useLanding(heaps: readonly number[]): Exercise<Rows> {
  const t = useText();
  const most = 2 ** bitLength(Math.max(...heaps)) - 1;
  return {
    game: NORMAL,
    start: { heaps },
    bounds: { rows: { least: 3, most: 3 }, sticks: { most: 31 } },
    fresh: (random) => ({ heaps: heaps.map(() => between(random, 2, most)) }),
    task: t("land.task"),
    hints: ({ heaps: [a = 0, b = 0, c = 0] }) => [
      t("land.hint.lines"),
      t("land.hint.sizes", { sizes: [nimSum([b, c]), nimSum([a, c]), nimSum([a, b])] }),
    ],
    working: (position) => <BitColumns heaps={position.heaps} />,
  };
}

export function Land(): ReactElement {
  const t = useText();
  return (
    <FindMove {...useLanding([6, 3, 4])} goal={t("land.goal")}>
      {(input, { start, position }) => (
        <Beside align="center" gap={1}>
          <Slice heaps={position.heaps} roomFor={Math.max(...start.heaps)} />
          <RowsBoard input={input} align="start" small />
        </Beside>
      )}
    </FindMove>
  );
}

export function Blind(): ReactElement {
  const t = useText();
  const hints = ({ heaps }: Rows): string[] => [
    t("blind.hint.first", { size: largestBundle(Math.max(...heaps)) }),
    t("blind.hint.hole", holeAround(heaps)),
  ];
  return <FindMove {...useLanding([5, 9, 14])} hints={hints} />;
}

/** The puzzle that opened the book. */
export function LastMatch(): ReactElement {
  const t = useText();
  return (
    <WinFrom
      game={MISERE}
      start={{ heaps: [1, 3, 5, 7] }}
      bounds={{ rows: { most: 4 }, sticks: { most: 9 } }}
      fresh={(random) => ({ heaps: [3, 5, 7, 9].map((most) => between(random, 1, most)) })}
      hints={() => [t("match.hint")]}
    />
  );
}
