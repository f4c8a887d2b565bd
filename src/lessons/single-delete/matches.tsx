import type { ReactElement, ReactNode } from "react";
import { bitLength } from "@/solver/binary";
import type { Rows } from "@/solver/rows";
import { between } from "@/solver/random";
import { digit, lessOne } from "@/solver/games/delete/theorem";
import { halvings } from "@/solver/families/deleting/theorems";
import { scan, scansEmpty } from "@/solver/games/single-delete/theorem";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import { Board, type BoardProps } from "@/games/families/deleting/Board";
import { Opening } from "@/games/families/deleting/Opening";
import { useExercise } from "@/games/families/deleting/use-exercise";
import { Scan } from "./Scan";
import { GAME } from "./game";
import { useText } from "./text";

/** Five heaps are searched as the reader plays, so they must stay small. */
const MOST_OF_FIVE = 8;
/** The most heaps for which the scanner is right. */
const MOST_SCANNED = 4;

function widthFor(heaps: readonly number[]): number {
  return bitLength(Math.max(...lessOne(heaps))) + 1;
}

function ScannedBoard(props: BoardProps): ReactElement {
  const { heaps: first } = props.match.start;
  const look = { width: widthFor(first), unsure: first.length > MOST_SCANNED };
  return <Board {...props} beside={(heaps) => <Scan small heaps={heaps} {...look} />} />;
}

function working({ heaps }: Rows): ReactElement {
  return <Scan small heaps={heaps} width={widthFor(heaps)} />;
}

function useScanHints(): (position: Rows) => string[] {
  const t = useText();
  return ({ heaps }) => {
    const { column, ones } = scan(heaps);
    const culprits = heaps.filter((heap) => digit(heap - 1, column) === 1);
    const size = 2 ** column;
    return [
      t("hint.scan", { rows: lessOne(heaps).map((row) => row.toString(2)) }),
      ones === 0
        ? t("hint.empty", { size })
        : t(ones === 1 ? "hint.one" : "hint.two", { size, culprits }),
    ];
  };
}

export function FirstMatch(): ReactElement {
  return <Opening game={GAME} heaps={[4, 6, 7, 10]} />;
}

export function ThreeHeaps(): ReactElement {
  const t = useText();
  const hints = ({ heaps }: Rows): string[] => [
    t("hint.halvings", { heaps, counts: heaps.map(halvings) }),
    t("hint.match", { size: 2 ** Math.min(...heaps.map(halvings)) }),
  ];
  const counted = ({ heaps }: Rows): ReactNode =>
    t.rich(`why.${GAME.outcome({ heaps })}`, { heaps, counts: heaps.map(halvings) });
  return <FindMove {...useExercise(GAME, [6, 8, 4])} hints={hints} working={counted} />;
}

export function Repair(): ReactElement {
  return (
    <FindMove
      {...useExercise(GAME, [4, 7, 10, 16])}
      working={working}
      View={ScannedBoard}
      hints={useScanHints()}
    />
  );
}

export function FiveHeaps(): ReactElement {
  const t = useText();
  return (
    <FindMove
      {...useExercise(GAME, [2, 2, 2, 6, 6])}
      View={ScannedBoard}
      bounds={{ rows: { least: 5, most: 5 }, sticks: { most: MOST_OF_FIVE } }}
      fresh={(random) => ({ heaps: Array.from({ length: 5 }, () => between(random, 1, 6)) })}
      hints={({ heaps }) => [t(scansEmpty(heaps) ? "hint.fooled" : "hint.search")]}
      mayBeLosing
    />
  );
}

export function FindFour(): ReactElement {
  return (
    <FindMove
      {...useExercise(GAME, [6, 8, 11, 12])}
      hints={useScanHints()}
      working={working}
      mayBeLosing
    />
  );
}

export function LastMatch(): ReactElement {
  return (
    <WinFrom {...useExercise(GAME, [8, 12, 14, 15])} hints={useScanHints()} working={working} />
  );
}
