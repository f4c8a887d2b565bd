import { range } from "d3-array";
import type { ReactElement } from "react";
import { gameOf } from "@/solver/game";
import { pokerNim } from "@/solver/games/nim/poker";
import type { Take } from "@/solver/rows";
import { MoveButtons } from "@/kit/boards/MoveButtons";
import { Stick } from "@/kit/boards/Stick";
import { Sticks } from "@/kit/boards/Sticks";
import { Frame } from "@/kit/frame/Frame";
import { useFigureText } from "@/kit/frame/text";
import { useGoal } from "@/kit/frame/use-goal";
import { Restart } from "@/match/Restart";
import { turnInWords } from "@/match/rows-words";
import { moverInWords } from "@/match/words";
import { useMatch } from "@/match/use-match";
import { Confirm } from "./Confirm";
import styles from "./Poker.module.css";
import { useText } from "./text";
import { useChoice } from "./use-choice";
import { useReplies } from "./use-replies";

const game = gameOf(pokerNim, "normal");
const START = { heaps: [1, 2, 3], spares: [3, 0] };
const PLACES = 6;

/** Nim from a losing position, with spare sticks to add. The computer takes them straight off. */
export function Poker(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const match = useMatch(game, START, { repliesElsewhere: true });
  const { position, turns, open } = match;
  const { heaps } = position;
  const last = turns.at(-1);
  const added = last && last.move.take < 0 ? { ...last.move, take: -last.move.take } : undefined;
  useReplies(match, added);
  useGoal(match.winner !== undefined || turns.slice(0, -1).some(({ move }) => move.take < 0));
  const spare = Math.max(...position.spares);
  const choice = useChoice(match);
  const chosen = choice.move;
  const inWords = ({ row, take }: Take): string =>
    take > 0
      ? shared("takeFromRow", { take, row: row + 1 })
      : t("poker.add", { count: -take, row: row + 1 });

  return (
    <Frame
      goal={t.rich("poker.goal")}
      status={
        chosen ? (
          t.rich("chosen", { move: inWords(chosen) })
        ) : (
          <>
            {last &&
              (added
                ? t("poker.added", {
                    player: shared(`player.${last.by}`),
                    count: added.take,
                    row: added.row + 1,
                  })
                : turnInWords(shared, last))}{" "}
            {moverInWords(shared, match)}
          </>
        )
      }
      undo={match.undo}
      actions={
        match.winner ? (
          <Restart label="playAgain" kind="primary" onClick={match.restart} />
        ) : (
          <Confirm choice={choice} />
        )
      }
    >
      <div className={styles.table}>
        <MoveButtons aria-label={shared("board", { heaps })} data-heaps={heaps.join(",")}>
          {heaps.map((heap, row) => (
            <div key={row} className={styles.row}>
              <b>{heap}</b>
              {range(Math.max(PLACES, heap)).map((place) => {
                const take = place < heap ? heap - place : heap - place - 1;
                const taken = last?.move.row === row && place < heap + last.move.take;
                const picked =
                  chosen?.row === row && take / chosen.take > 0 && take / chosen.take <= 1;
                const state = take < 0 ? "taken" : picked ? "lifted" : "standing";
                return (
                  <span
                    key={place}
                    className={styles.place}
                    data-empty={take < 0 || undefined}
                    data-picked={picked || undefined}
                  >
                    {(take > 0 || taken) && <Stick seed={row * 5 + place} state={state} />}
                    {open && game.rules.allows(position, { row, take }) && (
                      <button
                        type="button"
                        tabIndex={-1}
                        data-line={row}
                        aria-label={inWords({ row, take })}
                        {...choice.offer({ row, take })}
                      >
                        {take < 0 && `+${-take}`}
                      </button>
                    )}
                  </span>
                );
              })}
            </div>
          ))}
        </MoveButtons>
        <div className={styles.pocket}>
          <Sticks heaps={[spare]} />
          {t("poker.spare", { count: spare })}
        </div>
      </div>
    </Frame>
  );
}
