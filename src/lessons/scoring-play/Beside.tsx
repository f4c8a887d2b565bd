import { range } from "d3-array";
import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Stick } from "@/kit/boards/Stick";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import styles from "./Beside.module.css";
import { TWINS, bestTakes, leadOf } from "./game";
import { useText } from "./text";

const NEIGHBOURS = { least: 0, most: 10 };

/** Two heaps that are worth the same alone, each beside the same third heap. */
export function Beside(): ReactElement {
  const t = useText();
  const field = wholeField(NEIGHBOURS.least, NEIGHBOURS.most);
  const [neighbour, setNeighbour] = useField("neighbour", field, 0);
  const leads = TWINS.map((heap) => leadOf([heap, neighbour]));
  const [first = 0, second = 0] = leads;
  useGoal(first !== second);

  return (
    <Frame
      goal={t.rich("beside.goal")}
      controls={
        <Slider
          label={t("beside.neighbour")}
          range={NEIGHBOURS}
          value={neighbour}
          onChange={setNeighbour}
        />
      }
      status={t.rich(first === second ? "beside.same" : "beside.differ", { first, second })}
    >
      <div className={styles.pairs}>
        {TWINS.map((heap, index) => (
          <div key={heap} className={styles.pair}>
            <p>{t(neighbour > 0 ? "beside.pair" : "beside.alone", { heap, neighbour })}</p>
            {[heap, neighbour].map((size, row) => (
              <span key={row} className={styles.row}>
                {range(size).map((place) => (
                  <Stick key={place} seed={3 * row + place} />
                ))}
              </span>
            ))}
            <p>
              {t("beside.lead")} <b>{leads[index]}</b>
            </p>
            <p className={styles.line}>
              {bestTakes([heap, neighbour])
                .map((take, turn) => (turn === 0 ? take : `${turn % 2 === 0 ? "+" : "−"} ${take}`))
                .join(" ")}
            </p>
          </div>
        ))}
      </div>
    </Frame>
  );
}
