import type { ReactElement } from "react";
import { type Game, firstOf } from "@/solver/game";
import type { Rows } from "@/solver/rows";
import { show } from "@/text/phrase";
import { useFigureText } from "../frame/text";
import styles from "./Options.module.css";
import { Verdict } from "./Verdict";

/** Past this many options, only the winning ones are listed, or a sample if there are none. */
const MOST_SHOWN = 40;
const SAMPLE = 12;

const rowOf = (move: unknown): number => (move as { row?: number }).row ?? 0;

interface Props<P extends object, M> {
  readonly game: Game<P, M>;
  readonly position: P;
  /** Names a position, where its heaps will not do. */
  readonly name?: (position: P) => string;
}

/** The working of a verdict that needs no theory: every position one move on, with its own. */
export function Options<P extends object, M>({
  game,
  position,
  name = (rows) => show((rows as Rows).heaps),
}: Props<P, M>): ReactElement {
  const t = useFigureText();
  const heaps = name(position);
  const wins = game.winningMoves(position);
  const moves = firstOf(game.rules.moves(position), MOST_SHOWN + 1);
  const tooMany = moves.length > MOST_SHOWN;
  const options = (tooMany ? (wins.length > 0 ? wins : moves.slice(0, SAMPLE)) : moves)
    .sort((a, b) => rowOf(a) - rowOf(b))
    .map((move) => game.rules.apply(position, move));
  // Two moves may leave the same position.
  const shown = new Map(
    options.map((option) => [`${name(option)} ${game.rules.key(option)}`, option]),
  );
  const reason = moves.length === 0 ? (`over.${game.play}` as const) : game.outcome(position);
  return (
    <>
      <p>{t.rich(`options.${reason}`, { heaps })}</p>
      {shown.size > 0 && (
        <ul className={styles.options}>
          {[...shown].map(([key, option]) => (
            <li key={key}>
              <Verdict outcome={game.outcome(option)}>{name(option)}</Verdict>
            </li>
          ))}
          {tooMany && <li>…</li>}
        </ul>
      )}
    </>
  );
}
