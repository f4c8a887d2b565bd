import { range } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import { Picks } from "@/kit/controls/Choices";
import { Frame } from "@/kit/frame/Frame";
import { Stack } from "@/kit/layout/layout";
import type { Fill } from "@/kit/steps/use-fill";
import { useText } from "./text";

interface Props {
  readonly fill: Fill<number>;
  readonly goal: ReactNode;
  readonly status: ReactNode;
  /** The values one move away, which say why a wrong one is not their mex. */
  readonly reached: readonly number[];
  /** The largest value on offer. */
  readonly most: number;
  readonly children: ReactNode;
}

/** The frame in which the reader finds values one by one. */
export function FillFrame({ fill, goal, status, reached, most, children }: Props): ReactElement {
  const t = useText();
  const { wrong } = fill;
  return (
    <Frame
      goal={goal}
      status={
        wrong === undefined
          ? status
          : t.rich(reached.includes(wrong) ? "mex.reached" : "mex.skipped", { value: wrong })
      }
      undo={fill.undo}
      actions={fill.finish(t("mex.finish"))}
    >
      <Stack gap={4} align="center">
        {children}
        <Picks
          width="20rem"
          label={t("mex.pick")}
          options={range(most + 1)}
          inactive={fill.done}
          onPick={fill.answer}
        />
      </Stack>
    </Frame>
  );
}
