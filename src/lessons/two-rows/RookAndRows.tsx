import { type ReactElement, type SyntheticEvent, useState } from "react";
import { nim } from "@/solver/games/nim/rules";
import type { Take } from "@/solver/rows";
import { RowsBoard } from "@/kit/boards/RowsBoard";
import type { RowsInput } from "@/kit/boards/use-rows-input";
import { Chessboard, FARTHEST, type Square, same } from "./Chessboard";
import { useText } from "./text";

/** One game in two costumes. A move made, or merely pointed at, in either shows in both. */
export function RookAndRows({ input }: { input: RowsInput }): ReactElement {
  const t = useText();
  const { heaps, open, last, chosen } = input;
  const [pointed, setPointed] = useState<Square>();

  const landing = (move: Take): Square => nim.apply({ heaps }, move).heaps;
  const moves = open ? [...nim.moves({ heaps })] : [];
  const reach = new Map(moves.map((move) => [landing(move).join(), move]));
  const aimed = (pointed && reach.get(pointed.join())) ?? chosen;

  const pointAtStick = ({ target }: SyntheticEvent): void => {
    const { row, take } = (target as HTMLElement).dataset;
    setPointed(row === undefined ? undefined : landing({ row: Number(row), take: Number(take) }));
  };

  return (
    <Chessboard
      rook={heaps}
      current={heaps}
      arrow={last && { from: landing({ ...last, take: -last.take }), to: heaps }}
      look={(square) => {
        const move = reach.get(square.join());
        return {
          label: t(move ? "square.reach" : same(square, heaps) ? "square.rook" : "square", {
            heaps: square,
          }),
          enabled: move !== undefined,
          mark: move && (aimed && same(square, landing(aimed)) ? "aim" : "reach"),
        };
      }}
      onPoint={setPointed}
      onPick={(square, byFinger) => {
        const move = reach.get(square.join());
        if (move === undefined) return;
        if (byFinger) input.choose(chosen && same(square, landing(chosen)) ? undefined : move);
        else input.play(move);
      }}
    >
      <div
        onPointerOver={(event) => event.pointerType === "mouse" && pointAtStick(event)}
        onPointerLeave={() => setPointed(undefined)}
        onKeyUp={pointAtStick}
        onBlur={() => setPointed(undefined)}
      >
        <RowsBoard input={{ ...input, chosen: aimed }} align="start" />
      </div>
    </Chessboard>
  );
}

/** The positions that the board can hold. */
export const ON_THE_BOARD = { rows: { least: 2, most: 2 }, sticks: { most: FARTHEST } };
