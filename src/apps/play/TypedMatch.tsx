import type { ReactElement } from "react";
import { firstOf } from "@/solver/game";
import type { Field } from "@/solver/input/fields";
import { Refusal, excerpt } from "@/solver/refusal";
import { keepTogether } from "@/text/phrase";
import { Entry } from "@/kit/controls/Entry";
import { Frame } from "@/kit/frame/Frame";
import { useFigureText } from "@/kit/frame/text";
import { Challenge } from "@/match/Challenge";
import type { MatchViewProps } from "@/match/match-view";
import type { AnyMove } from "@/match/rows-words";
import { matchInWords } from "@/match/words";
import styles from "./Play.module.css";
import type { Position, Table } from "./table";
import { useText } from "./text";

/** A match with no board that holds it: the reader types each move as a link would write it. */
export function TypedMatch(
  props: MatchViewProps<Position, AnyMove> & { table: Table },
): ReactElement {
  const { match, table, ...parts } = props;
  const t = useText();
  const shared = useFigureText();
  const words = table.useWords();
  const { game, position } = match;
  const { notation } = game.rules;
  const example = words.sample?.(position) ?? firstOf(game.rules.moves(position), 1)[0];
  const moveField: Field<AnyMove> = {
    write: (move) => notation.write(move),
    read(raw) {
      const move = notation.read(String(raw).trim());
      if (game.rules.allows(position, move)) return move;
      throw new Refusal("notAllowed", { text: excerpt(raw) });
    },
  };

  return (
    <Frame
      goal={words.goal(position, game.play)}
      status={matchInWords(shared, words, match)}
      undo={match.undo}
      {...parts}
      actions={match.winner === "you" ? <Challenge match={match} /> : parts.actions}
    >
      <div
        className={styles.counted}
        data-heaps={(position as Partial<Position>).heaps?.join(",") ?? ""}
      >
        {!table.boardless && <p>{t("tooBigToDraw")}</p>}
        <p className={styles.position}>{words.position(position)}</p>
        {example !== undefined && (
          <Entry
            label={t("typeMove", {
              example: notation.write(example),
              move: keepTogether(words.move(example, position)),
            })}
            field={moveField}
            action={shared("confirm")}
            size={18}
            inactive={!match.open}
            onEnter={match.play}
          />
        )}
      </div>
    </Frame>
  );
}
