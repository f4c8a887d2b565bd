import type { ReactElement } from "react";
import { xor } from "@/solver/binary";
import { wholeField } from "@/solver/input/fields";
import { deleteValue, digit, rejoined } from "@/solver/games/delete/theorem";
import { Board } from "@/kit/boards/Board";
import { Frame } from "@/kit/frame/Frame";
import { useFields } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Digit, Flip, Lens } from "@/games/families/deleting/Lens";
import styles from "./Carry.module.css";
import { useText } from "./text";

/** The columns that can be flipped. One more holds the last carry. */
const FREE = 5;
const FIRST = { a: 21, b: 3 };

/** Two pieces and the thrown stick add back up to their heap, with the carries shown. */
export function Carry(): ReactElement {
  const t = useText();
  const [{ a, b }, set] = useFields({
    a: { field: wholeField(0, 2 ** FREE - 1), initial: FIRST.a },
    b: { field: wholeField(0, 2 ** FREE - 1), initial: FIRST.b },
  });
  useGoal(a !== FIRST.a || b !== FIRST.b);
  const { heap, carries } = rejoined(a, b);
  const lens = deleteValue([a, b]);
  const flip = (row: number, column: number): void =>
    set(row === 1 ? { a: xor(a, 2 ** column) } : { b: xor(b, 2 ** column) });
  return (
    <Frame
      goal={t.rich("carry.goal")}
      status={t.rich("carry.sum", { a, b, heap, column: lens, digit: digit(heap, lens) })}
    >
      <Board label={t("carry.title")}>
        <Lens
          label={t("bits")}
          rows={[carries, a, b]}
          heads={[
            t("carry.row"),
            t.rich("carry.piece", { size: a }),
            t.rich("carry.piece", { size: b }),
          ]}
          width={FREE + 1}
          lens={lens}
          total={t.rich("carry.heap", { size: heap })}
          foot={(column) => <Digit one={digit(heap, column) === 1} />}
          dress={(tile, row, column) => {
            if (row === 0)
              return (
                tile.props.one && (
                  <span className={styles.carry} data-first={column === 0 || undefined}>
                    +1
                  </span>
                )
              );
            if (column === FREE) return tile;
            const name = t("carry.flip", { row, size: 2 ** column });
            return (
              <Flip name={name} onFlip={() => flip(row, column)}>
                {tile}
              </Flip>
            );
          }}
        />
      </Board>
    </Frame>
  );
}
