import type { ReactElement } from "react";
import { firstOf } from "@/solver/game";
import type { Field } from "@/solver/input/fields";
import { Refusal, excerpt } from "@/solver/refusal";
import { keepTogether } from "@/text/phrase";
import type { Words } from "@/text/words";
import { Entry } from "@/kit/controls/Entry";
import { useFigureText } from "@/kit/frame/text";
import type { Match } from "@/match/use-match";
import type { GameDefinition } from "@/games/define-game";
import styles from "./Play.module.css";
import { useText } from "./text";

interface Props {
  readonly match: Match<object, unknown>;
  readonly definition: GameDefinition;
  readonly words: Words<object, unknown>;
}

/** The position in words, and a box for a move as a link would write it. */
export function NotationEntry({ match, definition, words }: Props): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const { game, position } = match;
  const { notation } = game.rules;
  const example = definition.sample?.(position) ?? firstOf(game.rules.moves(position), 1)[0];
  const moveField: Field<unknown> = {
    write: (move) => notation.write(move),
    read(raw) {
      const move = notation.read(String(raw).trim());
      if (game.rules.allows(position, move)) return move;
      throw new Refusal("notAllowed", { text: excerpt(raw) });
    },
  };
  return (
    <>
      {definition.Board && <p>{t("tooBigToDraw")}</p>}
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
    </>
  );
}
