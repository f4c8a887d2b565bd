import type { ReactElement } from "react";
import { bundlesOf } from "@/solver/bundles";
import { nimSum } from "@/solver/nim-sum";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { useSteps } from "@/kit/steps/use-steps";
import { BundleBoard, STAGES } from "./BundleBoard";
import { RowsSwitch } from "./RowsControls";
import { ADDS_UP, DOES_NOT_ADD_UP, bundledRows } from "./positions";
import { useText } from "./text";

const ACTIONS = ["snap", "join", "cancel"] as const;

/** Rows slide apart into bundles, which find partners and cancel. */
export function PairOff(): ReactElement {
  const t = useText();
  const [heaps, setHeaps] = useField("heaps", bundledRows, DOES_NOT_ADD_UP, "setup");
  const { step, undo, next } = useSteps("step", ACTIONS.length);
  const action = ACTIONS[step];
  const stage = STAGES[step] ?? "whole";
  useGoal(stage === "cancelled");

  const alone = bundlesOf(nimSum(heaps));
  const sums = heaps.map((heap) => `${heap} = ${bundlesOf(heap).join(" + ") || 0}`);
  const leftover = alone.length === 0 ? "none" : alone.length === 1 ? "one" : "many";
  return (
    <Frame
      goal={t("partners.goal")}
      controls={
        <RowsSwitch
          heaps={heaps}
          among={[DOES_NOT_ADD_UP, ADDS_UP, [5, 6, 7]]}
          onChange={setHeaps}
        />
      }
      status={t.rich(stage === "cancelled" ? `partners.left.${leftover}` : `partners.${stage}`, {
        heaps,
        alone,
        sums: sums.map((sum) => sum.replaceAll(" ", "\u00a0")),
      })}
      actions={next(action && t(`partners.${action}`))}
      undo={undo}
    >
      <BundleBoard heaps={heaps} stage={stage} />
    </Frame>
  );
}
