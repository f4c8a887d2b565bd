import { useGoal } from "../frame/use-goal";
import { useMoment } from "./use-moment";
import { type Steps, useSteps } from "./use-steps";

export interface Fill<T> extends Steps {
  /** The wrong answer just given. */
  readonly wrong: T | undefined;
  readonly answer: (guess: T) => void;
}

/** The reader finds `answers` in order, after those that are `given`. `step` counts those found. */
export function useFill<T>(name: string, answers: readonly T[], given = 0): Fill<T> {
  const steps = useSteps(name, answers.length, { first: given });
  const [wrong, setWrong] = useMoment<T | undefined>(steps.step, undefined);
  useGoal(steps.done);
  return {
    ...steps,
    wrong,
    answer(guess) {
      if (guess === answers[steps.step]) steps.goTo(steps.step + 1);
      else setWrong(guess);
    },
  };
}
