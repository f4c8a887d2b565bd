import { type ReactElement, useState } from "react";
import { type Field, type Whole, inBigints, inNumbers } from "@/solver/input/fields";
import { readWholes } from "@/solver/input/numbers";
import { LIMITS } from "@/solver/limits";
import { Refusal, excerpt } from "@/solver/refusal";
import { Entry } from "@/kit/controls/Entry";
import { useFigureText } from "@/kit/frame/text";
import type { Match } from "@/match/use-match";
import { useText } from "./text";

interface Props {
  readonly match: Match<object, unknown>;
  readonly heaps: readonly Whole[];
  /** The fields of a move. `row` is picked, and the others are typed in this order. */
  readonly names: readonly string[];
  readonly label: string | undefined;
}

/** Rows too large to draw: the reader picks one, and types how many to take. */
export function NumbersEntry({ match, heaps, names, label }: Props): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const { game, position } = match;
  const [picked, pick] = useState(0);
  const row = heaps[picked] ? picked : heaps.findIndex((heap) => heap > 0);
  const picks = names.includes("row");
  const typed = names.filter((name) => name !== "row");

  const count: (value: bigint) => Whole = typeof heaps[0] === "bigint" ? inBigints : inNumbers;
  const moveField: Field<unknown> = {
    write: (move) => game.rules.notation.write(move),
    read(raw) {
      const numbers = readWholes(raw);
      if (numbers.every((number) => number === 0n)) {
        throw new Refusal("tooSmall", { text: "0", least: 1 });
      }
      const given = typed.map((name, index) => [name, count(numbers[index] ?? 0n)] as const);
      const move = { ...(picks && { row }), ...Object.fromEntries(given) };
      if (numbers.length > typed.length) throw new Refusal("notAMove", { text: excerpt(raw) });
      if (game.rules.allows(position, move)) return move;
      throw new Refusal("notAllowed", { text: excerpt(raw) });
    },
  };

  return (
    <>
      <p>{t("tooBig", { rows: LIMITS.drawnRows, sticks: LIMITS.drawnSticks })}</p>
      <div role="radiogroup" aria-label={t("pickRow")}>
        {heaps.map((heap, index) => (
          <label key={index}>
            <input
              type="radio"
              name="row"
              checked={picks && index === row}
              disabled={!picks || heap < 1}
              onChange={() => pick(index)}
            />
            <span>{shared("row", { row: index + 1 })}</span> <b>{String(heap)}</b>
          </label>
        ))}
      </div>
      <Entry
        label={label ?? t("howMany")}
        field={moveField}
        action={shared("take")}
        size={14}
        numeric={typed.length === 1}
        inactive={!match.open}
        onEnter={match.play}
      />
    </>
  );
}
