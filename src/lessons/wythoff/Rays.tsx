import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Plane } from "@/kit/charts/Plane";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { named } from "@/games/wythoff/words";
import { Sky } from "./Sky";
import styles from "./Sky.module.css";
import { pairsWithin } from "./game";
import { useText } from "./text";

const EDGES = { least: 13, most: 200 };
/** From here on the squares read as two lines. */
const FAR = 50;

/** The same board from farther and farther away. */
export function Rays(): ReactElement {
  const t = useText();
  const [most, setMost] = useField("edge", wholeField(EDGES.least, EDGES.most), EDGES.least);
  useGoal(most >= FAR);
  const pairs = pairsWithin(most);
  const [small, large] = pairs.at(-1) ?? [1, 1];
  const slopes = { steep: (large / small).toFixed(3), gentle: (small / large).toFixed(3) };

  return (
    <Frame
      goal={t.rich("rays.goal")}
      controls={<Slider label={t("rays.edge")} range={EDGES} value={most} onChange={setMost} />}
      status={t.rich("rays.status", { square: named([small, large]), small, large, ...slopes })}
    >
      <div className={styles.sky}>
        <Plane
          label={t("rays.map", { most })}
          axes={[t("axis.x"), t("axis.y")]}
          most={most}
          overlay={
            most >= FAR &&
            Object.entries(slopes).map(([ray, slope]) => (
              <span key={ray} className={styles.slope} data-ray={ray}>
                {t("rays.slope", { slope })}
              </span>
            ))
          }
        >
          <Sky most={most} pairs={pairs} />
        </Plane>
      </div>
    </Frame>
  );
}
