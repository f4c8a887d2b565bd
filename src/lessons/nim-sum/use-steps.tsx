import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Button } from "@/kit/controls/Button";
import type { FrameProps } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useText } from "./text";

interface Steps {
  readonly step: number;
  readonly undo: NonNullable<FrameProps["undo"]>;
  readonly button: ReactElement;
}

/** Walks through a figure by one button, which has a label for each step and then starts again. */
export function useSteps(labels: readonly string[]): Steps {
  const t = useText();
  const [step, setStep] = useField("step", wholeField(0, labels.length), 0);
  const label = labels[step];
  return {
    step,
    undo: { possible: step > 0, run: () => setStep(step - 1) },
    button: (
      <Button
        kind={label ? "primary" : "plain"}
        inactive={labels.length === 0}
        onClick={() => setStep(label ? step + 1 : 0)}
      >
        {label ?? t("again")}
      </Button>
    ),
  };
}
