import type { ReactElement } from "react";
import { firstOf } from "@/solver/game";
import type { Words } from "@/text/words";
import { MatchFrame } from "@/match/MatchFrame";
import type { MatchViewProps } from "@/match/match-view";
import { goalOf, matchInWords } from "@/match/words";
import { useFigureText } from "@/kit/frame/text";
import { Stack } from "@/kit/layout/layout";
import { MoveButton } from "./MoveButton";
import styles from "./Play.module.css";
import { useText } from "./text";

const MOST_LISTED = 1_000;

interface Props extends MatchViewProps<object, unknown> {
  readonly words: Words<object, unknown>;
}

/** A match with neither a board that holds it nor heaps to edit: the reader picks from its moves. */
export function ListedMatch(props: Props): ReactElement {
  const { match, words } = props;
  const t = useText();
  const { game, position } = match;
  const moves = firstOf(game.rules.moves(position), MOST_LISTED + 1);
  return (
    <MatchFrame
      goal={goalOf(words, position, game.play)}
      status={matchInWords(useFigureText(), words, match)}
      buttons={null}
      {...props}
    >
      <Stack width="30rem" className={styles.counted} data-heaps="" tabIndex={-1}>
        <p className={styles.position}>{words.position(position)}</p>
        {moves.length > MOST_LISTED && <p>{t("firstMoves", { most: MOST_LISTED })}</p>}
        <ul className={styles.moves}>
          {moves.slice(0, MOST_LISTED).map((move, index) => (
            <li key={index}>
              <MoveButton {...{ match, words, move }} />
            </li>
          ))}
        </ul>
      </Stack>
    </MatchFrame>
  );
}
