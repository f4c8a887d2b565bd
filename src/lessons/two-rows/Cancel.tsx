import { range } from "d3-array";
import { type CSSProperties, type ReactElement, type ReactNode, useState } from "react";
import { type Pair, cancel, cancellingNim as game, pairUp } from "@/solver/games/nim/equal-rows";
import { type Field, heapsField, inNumbers, listField } from "@/solver/input/fields";
import { Refusal, excerpt } from "@/solver/refusal";
import { Stick } from "@/kit/boards/Stick";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useResets } from "@/kit/frame/reset";
import { useField } from "@/kit/frame/use-field";
import styles from "./Cancel.module.css";
import { useText } from "./text";

/** Pairs as a link holds them, "1-4,3-6". Each joins two equal rows that no other pair uses. */
function pairsField(rows: readonly number[]): Field<readonly Pair[]> {
  const two = heapsField(inNumbers, {
    rows: { least: 2, most: 2 },
    sticks: { least: 1, most: rows.length },
  });
  const list = listField<Pair>(
    {
      read(raw) {
        const [one = 0, other = 0] = two.read(raw);
        return [one - 1, other - 1];
      },
      write: (pair) => pair.map((row) => row + 1).join("-"),
    },
    rows.length,
  );
  return {
    ...list,
    read(raw) {
      const pairs = list.read(raw);
      const apart = new Set(pairs.flat()).size === 2 * pairs.length;
      if (apart && pairs.every(([one, other]) => rows[one] === rows[other])) return pairs;
      throw new Refusal("unreadable", { text: excerpt(raw) });
    },
  };
}

const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

/** The reader joins equal rows, which fade, until what is left can be judged. */
export function Cancel({ rows }: { rows: readonly number[] }): ReactElement {
  const t = useText();
  const [pairs, setPairs] = useField("pairs", pairsField(rows), []);
  const [cursor, setCursor] = useState(0);

  // A half-made pair lapses with the rows and pairs that it was begun among.
  const situation = [useResets(), rows, pairs].join(" ");
  const [choice, setChoice] = useState<{ situation: string; row: number; spurned?: number }>();
  const held = choice?.situation === situation ? choice : undefined;

  const rest = cancel(rows, pairs);
  const left = rest.filter((heap) => heap > 0);
  const done = pairUp(rest).length === 0;
  const judged = done && left.length <= 2;
  const [move] = judged ? game.winningMoves({ heaps: rest }) : [];

  const pick = (row: number): void => {
    setChoice(undefined);
    if (held?.row === row) return;
    if (held && rows[held.row] === rows[row]) setPairs([...pairs, [held.row, row]]);
    else setChoice({ situation, row, spurned: held?.row });
  };

  let status: ReactNode = t.rich(pairs.length > 0 ? "cancel.more" : "cancel.start", { left });
  if (held) {
    const key = held.spurned === undefined ? "cancel.held" : "cancel.unequal";
    status = t.rich(key, { size: rows[held.row] ?? 0, other: rows[held.spurned ?? 0] ?? 0 });
  } else if (move) {
    status = t.rich("cancel.winning", { left, take: move.take, size: rows[move.row] ?? 0 });
  } else if (done) {
    status = t.rich(judged ? "cancel.losing" : "cancel.stuck", { left });
  }

  return (
    <Frame
      goal={t.rich("cancel.goal")}
      status={status}
      undo={{ possible: pairs.length > 0, run: () => setPairs(pairs.slice(0, -1)) }}
      actions={
        <Button inactive={done} onClick={() => setPairs(pairUp(rows, pairs))}>
          {t("cancel.finish")}
        </Button>
      }
    >
      <div
        className={styles.rows}
        style={{ "--longest": Math.max(...rows) } as CSSProperties}
        role="group"
        aria-label={t("cancel.rows", { rows })}
      >
        {rows.map((size, row) => {
          const paired = rest[row] === 0;
          return (
            <button
              key={row}
              type="button"
              aria-label={t(paired ? "cancel.paired" : "cancel.row", { row: row + 1, size })}
              aria-pressed={held?.row === row}
              aria-disabled={paired || done || undefined}
              data-paired={paired || undefined}
              tabIndex={row === Math.min(cursor, rows.length - 1) ? 0 : -1}
              onFocus={() => setCursor(row)}
              onClick={() => !paired && !done && pick(row)}
              onKeyDown={(event) => {
                const step = STEPS[event.key];
                if (step === undefined) return;
                event.preventDefault();
                event.currentTarget.parentElement?.querySelectorAll("button")[row + step]?.focus();
              }}
            >
              <b>{size}</b>
              {range(size).map((at) => (
                <span
                  key={at}
                  data-extra={(move?.row === row && at >= size - move.take) || undefined}
                >
                  <Stick seed={row * 5 + at} />
                </span>
              ))}
            </button>
          );
        })}
        {pairs.map((pair, lane) => (
          <span
            key={pair.join()}
            className={styles.tie}
            style={
              {
                "--top": Math.min(...pair),
                "--bottom": Math.max(...pair),
                "--lane": lane,
              } as CSSProperties
            }
          />
        ))}
      </div>
    </Frame>
  );
}
