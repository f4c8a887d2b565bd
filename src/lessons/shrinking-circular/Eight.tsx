import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { hasShape } from "@/solver/families/ring/shapes";
import {
  SHRINKING_CHECKED,
  ringOfEight,
  shrinkingShapes,
} from "@/solver/games/shrinking-circular/theorem";
import { Verdict } from "@/kit/charts/Verdict";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useFields } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Beside, Cluster, Stack } from "@/kit/layout/layout";
import { Arcs } from "@/games/families/ring/Arcs";
import { RingPicture } from "@/games/families/ring/RingPicture";
import { useText } from "./text";

const MOST = SHRINKING_CHECKED["8,6"] ?? 1;
const SHAPES = shrinkingShapes(8, 6) ?? [];
const size = wholeField(1, MOST);
const FIELDS = {
  b: { field: size, initial: 4 },
  c: { field: size, initial: 1 },
  g: { field: size, initial: 3 },
};

/** Three sliders build a balanced ring of eight. The reader hunts for one that does not lose. */
export function Eight(): ReactElement {
  const t = useText();
  const [asked, set] = useFields(FIELDS);
  const { b } = asked;
  const sizes = { b, c: Math.min(asked.c, b), g: Math.min(asked.g, b) };
  const heaps = ringOfEight(b, sizes.c, sizes.g);
  const outcome = SHAPES.some((shape) => hasShape(heaps, shape)) ? "P" : "N";
  useGoal(outcome === "N" && b > 1);

  return (
    <Frame
      goal={t("eight.goal")}
      status={t.rich(outcome === "N" && b === 1 ? "eight.ones" : `eight.${outcome}`, {
        heaps: heaps.join(", "),
      })}
    >
      <Beside widths={["23rem", "16rem"]}>
        <RingPicture heaps={heaps} width="23rem">
          <Arcs heaps={heaps} balances={SHAPES[0]?.balances ?? []} />
        </RingPicture>
        <Stack gap={1} width="23rem">
          {(["b", "c", "g"] as const).map((name) => (
            <Slider
              key={name}
              label={t("eight.heap", { name: name.toUpperCase() })}
              range={{ least: 1, most: MOST }}
              value={sizes[name]}
              onChange={(value) => set({ ...sizes, [name]: value })}
            />
          ))}
          <Cluster>
            <Verdict outcome={outcome} pad={[0, 3]}>
              {heaps.join(", ")}
            </Verdict>
          </Cluster>
        </Stack>
      </Beside>
    </Frame>
  );
}
