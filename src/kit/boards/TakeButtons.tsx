import { range } from "d3-array";
import type { ReactElement } from "react";
import { Button } from "../controls/Button";
import { useFigureText } from "../frame/text";
import styles from "./TakeButtons.module.css";
import { quickPress } from "./quick-press";
import type { RowsInput } from "./use-rows-input";

const MOST_BUTTONS = 4;

/** Confirms the sticks that a finger chose. One row with a small `max` gets a button per move. */
export function TakeButtons({ input, max }: { input: RowsInput; max?: number }): ReactElement {
  const t = useFigureText();
  const { heaps, open, chosen, root } = input;

  if (heaps.length === 1 && max !== undefined && max <= MOST_BUTTONS) {
    return (
      <>
        {range(1, max + 1).map((take) => (
          <Button
            key={take}
            kind={chosen === undefined || chosen.take === take ? "primary" : "plain"}
            inactive={!open || !input.allows({ row: 0, take })}
            {...quickPress(() => input.play({ row: 0, take }))}
          >
            {t("takeSome", { take })}
          </Button>
        ))}
      </>
    );
  }

  const confirm = (): void => {
    if (chosen) input.play(chosen, () => root.current?.focus({ preventScroll: true }));
  };
  return (
    <span className={styles.confirm} data-idle={chosen === undefined || undefined}>
      <Button kind="primary" inactive={chosen === undefined} {...quickPress(confirm)}>
        {chosen ? t("takeSome", { take: chosen.take }) : t("take")}
      </Button>
    </span>
  );
}
