import { type ReactElement, useMemo } from "react";
import { wholeField } from "@/solver/input/fields";
import { zigzagOf } from "@/solver/games/scoring-nim/zigzag";
import { show } from "@/text/phrase";
import { Entry } from "@/kit/controls/Entry";
import { Slider } from "@/kit/controls/Slider";
import { useField } from "@/kit/frame/use-field";
import { Explorer } from "./Explorer";
import { PUZZLE } from "./game";
import { smallRows } from "./matches";
import { useText } from "./text";

const LONE = [5];
const TWIN = 3;
const LENGTHS = { least: 1, most: 7 };
const lengthField = wholeField(LENGTHS.least, LENGTHS.most);

export function LoneRow(): ReactElement {
  const t = useText();
  return (
    <Explorer heaps={LONE} goal={t.rich("lone.goal", { heaps: LONE })} shows={(at) => at < -1} />
  );
}

export function Zigzag(): ReactElement {
  const t = useText();
  const [heaps, setHeaps] = useField("heaps", smallRows, PUZZLE.heaps, "setup");
  return (
    <Explorer
      grand
      heaps={heaps}
      goal={t.rich("zigzag.goal", { heaps })}
      shows={(bonus) => bonus >= PUZZLE.bonus}
      controls={
        <Entry
          label={t("zigzag.rows")}
          field={smallRows}
          text={show(heaps)}
          action={t("zigzag.set")}
          size={9}
          onEnter={setHeaps}
        />
      }
    />
  );
}

export function TwoRows(): ReactElement {
  const t = useText();
  const [x, setX] = useField("x", lengthField, TWIN, "setup");
  const [y, setY] = useField("y", lengthField, TWIN, "setup");
  const heaps = useMemo(() => [x, y], [x, y]);
  const twins = useMemo(() => zigzagOf([TWIN, TWIN]), []);
  return (
    <Explorer
      heaps={heaps}
      goal={t.rich("pair.goal", { x, y })}
      shows={(bonus) => twins.at(bonus) > 0}
      controls={
        <>
          <Slider label={t("pair.row", { row: 1 })} range={LENGTHS} value={x} onChange={setX} />
          <Slider label={t("pair.row", { row: 2 })} range={LENGTHS} value={y} onChange={setY} />
        </>
      }
    />
  );
}
