import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { halvings } from "@/solver/families/deleting/theorems";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Lens } from "@/games/families/deleting/Lens";
import { COLUMNS } from "./game";
import { useText } from "./text";

const SIZES = { least: 1, most: 48 };
const FIRST = 40;

/** What subtracting 1 does to the digits of a heap. */
export function LessOne(): ReactElement {
  const t = useText();
  const [heap, setHeap] = useField("heap", wholeField(SIZES.least, SIZES.most), FIRST);
  useGoal(heap !== FIRST);
  const count = halvings(heap);
  return (
    <Frame
      goal={t("borrow.goal")}
      controls={<Slider label={t("heap")} range={SIZES} value={heap} onChange={setHeap} />}
      status={t.rich("borrow.status", { heap, count, less: heap - 1 })}
    >
      <Lens
        label={t("borrow.title")}
        rows={[heap, heap - 1]}
        heads={[<b key="heap">{heap}</b>, t.rich("lessOne", { heap })]}
        width={COLUMNS}
        lens={count}
        total={t("column")}
        foot={(column) => column}
      />
    </Frame>
  );
}
