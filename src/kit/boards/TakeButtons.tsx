import { range } from "d3-array";
import type { ReactNode } from "react";
import { Button } from "../controls/Button";
import { useFigureText } from "../frame/text";
import styles from "./TakeButtons.module.css";
import { quickPress } from "./quick-press";
import type { RowsInput } from "./use-rows-input";

const MOST_BUTTONS = 4;

/** Confirms the sticks that a finger chose. One row with a small `max` gets a button per move. */
export function TakeButtons({ input, max }: { input: RowsInput; max?: number }): ReactNode {
  const t = useFigureText();
  const { heaps, open, chosen, root } = input;

  if (heaps.length === 1 && max !== undefined && max <= MOST_BUTTONS) {
    return (
      <span className={styles.keypad}>
        {range(1, max + 1).map((take) => (
          <Button
            key={take}
            kind={chosen?.take === take ? "primary" : "plain"}
            data-confirm={chosen && ""}
            inactive={!open || !input.allows({ row: 0, take })}
            {...quickPress(() => input.play({ row: 0, take }))}
          >
            {t("takeSome", { take })}
          </Button>
        ))}
      </span>
    );
  }

  if (chosen === undefined) return undefined;
  const confirm = (): void =>
    input.play(chosen, () => {
      // Taps bring no focus, and a browser would take one that came unasked for a keyboard's.
      if (root.current?.closest("figure:focus-within")) root.current.focus({ preventScroll: true });
    });
  return (
    <Button kind="primary" data-confirm="" {...quickPress(confirm)}>
      {t("takeSome", { take: chosen.take })}
    </Button>
  );
}
