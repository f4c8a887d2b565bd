import { type ReactElement, type ReactNode, useEffect } from "react";
import { wholeField } from "@/solver/input/fields";
import { type Snap, besideCopy } from "@/solver/games/nim/snaps";
import { takeInWords } from "@/text/rows-words";
import { TakeButtons } from "@/kit/boards/TakeButtons";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Stack } from "@/kit/layout/layout";
import { useMatchInput } from "@/match/RowsMatch";
import { standingInWords } from "@/match/rows-words";
import { useMatch } from "@/match/use-match";
import { SnappedRow, WholeRow } from "./Bench";
import { Shelf } from "./Shelf";
import { EVERY_SNAP, SHELF, findingsField, nameOf, standingOf } from "./findings";
import { LONGEST_ON_SHELF, game } from "./positions";
import { useText } from "./text";

/** The previous lesson found this one. */
const KNOWN_ALREADY = [nameOf([1, 2])];

/** Snap a row, play the pieces beside a copy, and keep the verdicts on a shelf. */
export function SnapARow(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const [row, setRow] = useField("row", wholeField(1, LONGEST_ON_SHELF), 6, "setup");
  const [at, setAt] = useField("at", wholeField(0, row - 1), 0, "setup");
  const [known, setKnown] = useField("known", findingsField, KNOWN_ALREADY, "setting");

  const snap: Snap = [at, row - at];
  const heaps = besideCopy(snap);
  const match = useMatch(game, { heaps });
  const input = useMatchInput(match);
  const snapped = at > 0;
  const judged = known.includes(nameOf(snap));
  const full = SHELF.every((size) => standingOf(size, known) !== "open");
  useGoal(full);

  const judge = (): void => setKnown([...new Set([...known, nameOf(snap)])]);
  useEffect(() => {
    if (snapped && match.winner && !judged) judge();
  });

  function status(): ReactNode {
    if (!snapped) {
      if (full) return t.rich("snap.full");
      return t.rich(row === 1 ? "snap.single" : `snap.ready.${standingOf(row, known)}`, { row });
    }
    if (input.chosen) {
      return shared.rich("chosen", { what: takeInWords(shared, match.position, input.chosen) });
    }
    if (match.moves.length > 0 && !match.winner) return standingInWords(shared, match);
    const values = { row, left: at, right: row - at, heaps };
    if (!judged) return t.rich("snap.snapped", values);
    const [move] = game.winningMoves({ heaps });
    return (
      <>
        {match.winner && shared.rich(`wins.${match.winner}`)}{" "}
        {move
          ? t.rich("snap.unfair", { ...values, after: game.rules.apply({ heaps }, move).heaps })
          : t.rich("snap.fair", values)}
      </>
    );
  }

  const choose = (size: number): void => {
    setAt(0);
    setRow(size);
  };
  const moveOn = (): void => {
    const open = [row, ...SHELF].find((size) => standingOf(size, known) === "open");
    choose(open ?? row);
  };

  return (
    <Frame
      goal={t.rich("snap.goal")}
      status={status()}
      undo={{ possible: snapped, run: match.undo.possible ? match.undo.run : () => setAt(0) }}
      actions={
        <>
          {input.chosen ? (
            <TakeButtons input={input} />
          ) : (
            <Button kind="primary" inactive={!snapped} onClick={judged ? moveOn : judge}>
              {t(judged ? "snap.again" : "snap.ask")}
            </Button>
          )}
          <Button
            inactive={known.length === EVERY_SNAP.length}
            onClick={() => {
              setAt(0);
              setKnown(EVERY_SNAP);
            }}
          >
            {t("snap.fill")}
          </Button>
        </>
      }
    >
      <Stack gap={4}>
        {snapped ? <SnappedRow input={input} /> : <WholeRow row={row} onSnap={setAt} />}
        <Shelf chosen={row} known={known} onChoose={choose} />
      </Stack>
    </Frame>
  );
}
