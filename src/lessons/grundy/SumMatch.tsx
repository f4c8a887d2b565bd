import type { ReactElement, ReactNode } from "react";
import type { Spots, Step } from "@/solver/side-by-side";
import { MoveButtons } from "@/kit/boards/MoveButtons";
import { Frame, type FrameProps } from "@/kit/frame/Frame";
import { useFigureText } from "@/kit/frame/text";
import { Restart } from "@/match/Restart";
import type { MatchViewProps } from "@/match/match-view";
import { moverInWords } from "@/match/words";
import { Confirm } from "./Confirm";
import { GameBoard } from "./GameBoard";
import styles from "./SumMatch.module.css";
import { KINDS } from "./games";
import { stepInWords } from "./step-words";
import { useText } from "./text";
import { type Choice, useChoice } from "./use-choice";

interface Props extends MatchViewProps<Spots, Step> {
  /** What stands beside each game. */
  readonly beside?: (part: number) => ReactNode;
  /** Which games have the values of their moves written in. */
  readonly valued?: readonly number[];
  /** The choice of a figure that confirms moves by a button of its own. */
  readonly choice?: Choice<Step>;
  /** A remark on the last move. */
  readonly remark?: ReactNode;
  /** Stands under the games. */
  readonly children?: ReactNode;
  readonly frame?: (props: FrameProps) => ReactElement;
}

/** A match on different games side by side. */
export function SumMatch(props: Props): ReactElement {
  const { match, beside, valued, choice, remark, children, frame, ...rest } = props;
  const { status, actions, ...parts } = rest;
  const t = useText();
  const shared = useFigureText();
  const { position } = match;
  const last = match.turns.at(-1);
  const own = useChoice(match);
  const { move: aim, offer } = choice ?? own;
  const chosen =
    own.move && t.rich("chosen", { move: stepInWords(t, "button", position, own.move) });

  return (frame ?? ((whole) => <Frame {...whole} />))({
    goal: t.rich("sum.goal"),
    status: chosen ?? status ?? (
      <>
        {last && stepInWords(t, "made", last.before, last.move, shared(`player.${last.by}`))}{" "}
        {remark} {moverInWords(shared, match)}
      </>
    ),
    undo: match.undo,
    actions: (
      <>
        {match.winner && !frame && (
          <Restart label="playAgain" kind="primary" onClick={match.restart} />
        )}
        {!match.winner && !choice && <Confirm choice={own} />}
        {actions}
      </>
    ),
    children: (
      <MoveButtons
        className={styles.table}
        aria-label={t("sum.board")}
        data-spots={position.spots.join(",")}
      >
        {KINDS.slice(0, position.spots.length).map((kind, part) => (
          <div key={kind} className={styles.game} data-kind={kind}>
            <p>{t.rich(`rule.${kind}`)}</p>
            <GameBoard
              part={part}
              position={position}
              offer={match.open ? offer : undefined}
              valued={valued?.includes(part)}
              aim={aim?.part === part ? aim.to : undefined}
            />
            {beside && <div className={styles.beside}>{beside(part)}</div>}
          </div>
        ))}
        {children}
      </MoveButtons>
    ),
    ...parts,
  });
}
