import { type ReactNode, useState } from "react";
import { wholeField } from "@/solver/input/fields";
import { Button } from "@/kit/controls/Button";
import { useResets } from "@/kit/frame/reset";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { useText } from "./text";

interface Filling {
  /** How many positions have their value, which is also the index of the one asked about. */
  readonly filled: number;
  readonly done: boolean;
  /** The wrong value just picked. */
  readonly wrong: number | undefined;
  /** Why that value is not the mex of those `reached`. */
  readonly objection: (reached: readonly number[]) => ReactNode;
  readonly pick: (value: number) => void;
  /** The buttons of the figure's frame. */
  readonly frame: {
    readonly undo: { readonly possible: boolean; readonly run: () => void };
    readonly actions: ReactNode;
  };
}

/** The reader finds `values` one by one. The first, for the end of the game, is given. */
export function useFilling(values: readonly number[]): Filling {
  const t = useText();
  const [filled, setFilled] = useField("filled", wholeField(1, values.length), 1);
  const question = `${useResets()} ${filled}`;
  const [slip, setSlip] = useState<{ question: string; value: number }>();
  const wrong = slip?.question === question ? slip.value : undefined;
  const done = filled === values.length;
  useGoal(done);

  return {
    filled,
    done,
    wrong,
    objection: (reached) =>
      wrong === undefined
        ? undefined
        : t.rich(reached.includes(wrong) ? "mex.reached" : "mex.skipped", { value: wrong }),
    pick(value) {
      setSlip(value === values[filled] ? undefined : { question, value });
      if (value === values[filled]) setFilled(filled + 1);
    },
    frame: {
      undo: { possible: filled > 1, run: () => setFilled(filled - 1) },
      actions: (
        <Button inactive={done} onClick={() => setFilled(values.length)}>
          {t("mex.finish")}
        </Button>
      ),
    },
  };
}
