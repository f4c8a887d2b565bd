import type { ReactElement } from "react";
import styles from "@/kit/boards/TakeButtons.module.css";
import { Button } from "@/kit/controls/Button";
import { useText } from "./text";
import type { Choice } from "./use-choice";

/** Makes the move that a finger chose. */
export function Confirm<M>({ choice }: { choice: Choice<M> }): ReactElement {
  const t = useText();
  const idle = choice.move === undefined;
  return (
    <span className={styles.confirm} data-idle={idle || undefined}>
      <Button kind="primary" inactive={idle} onClick={choice.confirm}>
        {t("confirm")}
      </Button>
    </span>
  );
}
