import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Button } from "../controls/Button";
import type { FrameProps } from "../frame/Frame";
import { useFigureText } from "../frame/text";
import { useField } from "../frame/use-field";
import { useShowMe } from "../frame/use-goal";
import { useRun } from "./use-run";

interface Options {
  readonly first?: number;
  /** Where it opens, if not at the first. */
  readonly initial?: number;
  /** The wait after each step of a run, in ms. */
  readonly pause?: (step: number) => number;
}

export interface Steps {
  readonly step: number;
  readonly done: boolean;
  readonly running: boolean;
  readonly goTo: (step: number) => void;
  readonly undo: NonNullable<FrameProps["undo"]>;
  /** The button that takes the next step, and after the last starts again. */
  readonly next: (label: string | undefined, again?: string) => ReactElement;
  /** The button that takes the rest of the steps by itself, or pauses. */
  readonly run: (label?: string) => ReactElement;
  /** The button that goes straight to the end. */
  readonly finish: (label: string) => ReactElement;
}

/** A walk from the first step to `last`, which the URL carries in the field `name`. */
export function useSteps(name: string, last: number, options: Options = {}): Steps {
  const { first = 0, initial = first, pause = () => 500 } = options;
  const t = useFigureText();
  const [step, setStep] = useField(name, wholeField(first, last), initial);
  const done = step === last;
  const { running, setRunning } = useRun([last, done], pause(step), () => setStep(step + 1));
  const goTo = (to: number): void => {
    setRunning(false);
    setStep(to);
  };
  useShowMe(() => goTo(last));
  return {
    step,
    done,
    running,
    goTo,
    undo: { possible: step > first, run: () => goTo(step - 1) },
    next: (label, again = t("startAgain")) => (
      <Button
        kind={done ? "plain" : "primary"}
        inactive={first === last}
        afterMove={done}
        onClick={() => goTo(done ? first : step + 1)}
      >
        {done ? again : label}
      </Button>
    ),
    run: (label = t("run")) => (
      <Button inactive={done} onClick={() => setRunning(!running)}>
        {running ? t("pause") : label}
      </Button>
    ),
    finish: (label) => (
      <Button inactive={done} onClick={() => goTo(last)}>
        {label}
      </Button>
    ),
  };
}
