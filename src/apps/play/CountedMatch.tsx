import { type ReactElement, useState } from "react";
import { firstOf } from "@/solver/game";
import { type Field, type Whole, inBigints, inNumbers } from "@/solver/input/fields";
import { readWholes } from "@/solver/input/numbers";
import { LIMITS } from "@/solver/limits";
import { Refusal, excerpt } from "@/solver/refusal";
import { Entry } from "@/kit/controls/Entry";
import { Frame } from "@/kit/frame/Frame";
import { useFigureText } from "@/kit/frame/text";
import { Challenge } from "@/match/Challenge";
import type { MatchViewProps } from "@/match/match-view";
import { type AnyMove, standingInWords } from "@/match/rows-words";
import styles from "./Play.module.css";
import type { Position, Table } from "./table";
import { useText } from "./text";

/** The numbers that the reader types for each kind of move, in order. */
const TYPED = { take: ["take"], cut: ["take", "split"], handful: ["heavy", "light"] } as const;

/** A match on rows too large to draw: the reader picks a row and types how many to take. */
export function CountedMatch(
  props: MatchViewProps<Position, AnyMove> & { table: Table },
): ReactElement {
  const { match, table, ...parts } = props;
  const words = table.useWords();
  const t = useText();
  const shared = useFigureText();
  const { game, position, start } = match;
  const [picked, pick] = useState(0);
  const row = position.heaps[picked] ? picked : position.heaps.findIndex((heap) => heap > 0);

  const [sample = { row }] = firstOf(game.rules.moves(start), 1);
  const kind = "heavy" in sample ? "handful" : "split" in sample ? "cut" : "take";
  const count: (value: bigint) => Whole =
    typeof start.heaps[0] === "bigint" ? inBigints : inNumbers;
  const moveField: Field<AnyMove> = {
    write: (move) => game.rules.notation.write(move),
    read(raw) {
      const numbers = readWholes(raw);
      if (numbers.every((number) => number === 0n)) {
        throw new Refusal("tooSmall", { text: "0", least: 1 });
      }
      const typed = TYPED[kind].map((name, index) => [name, count(numbers[index] ?? 0n)]);
      const move = { ...(kind !== "handful" && { row }), ...Object.fromEntries(typed) } as AnyMove;
      if (numbers.length > typed.length) throw new Refusal("notAMove", { text: excerpt(raw) });
      if (game.rules.allows(position, move)) return move;
      throw new Refusal("notAllowed", { text: excerpt(raw) });
    },
  };

  return (
    <Frame
      goal={words.goal(position, game.play)}
      status={standingInWords(shared, match)}
      undo={match.undo}
      {...parts}
      actions={match.winner === "you" ? <Challenge match={match} /> : parts.actions}
    >
      <div className={styles.counted} data-heaps={position.heaps.join(",")}>
        <p>{t("tooBig", { rows: LIMITS.drawnRows, sticks: LIMITS.drawnSticks })}</p>
        <div role="radiogroup" aria-label={t("pickRow")}>
          {position.heaps.map((heap, index) => (
            <label key={index}>
              <input
                type="radio"
                name="row"
                checked={index === row && kind !== "handful"}
                disabled={heap < 1 || kind === "handful"}
                onChange={() => pick(index)}
              />
              <span>{shared("row", { row: index + 1 })}</span> <b>{String(heap)}</b>
            </label>
          ))}
        </div>
        <Entry
          label={t(`howMany.${kind}`)}
          field={moveField}
          action={shared("take")}
          size={14}
          numeric={kind === "take"}
          inactive={!match.open}
          onEnter={match.play}
        />
      </div>
    </Frame>
  );
}
