import type { ReactElement } from "react";
import { piecesAt } from "@/solver/families/deleting/cutting";
import { deleteNim } from "@/solver/games/delete/rules";
import { variantDelete } from "@/solver/games/variant-delete/rules";
import { wholeField } from "@/solver/input/fields";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { Note } from "@/kit/layout/layout";
import { Heap, Heaps } from "@/games/families/deleting/Heap";
import styles from "./Twins.module.css";
import { useText } from "./text";

const STICKS = 8;
const GAPS = STICKS - 1;
const [CUTTING, THROWING] = [variantDelete.cutting(2), deleteNim.cutting(2)];

/** One move made in both games at once: the sticks of one heap stand under the gaps of the other. */
export function Twins(): ReactElement {
  const t = useText();
  const [gap, setGap] = useField("gap", wholeField(1, GAPS), 3);
  return (
    <Frame
      goal={t.rich("twins.goal")}
      status={t.rich("twins.status", {
        cut: piecesAt(CUTTING, STICKS, [gap]),
        thrown: piecesAt(THROWING, GAPS, [gap - 1]),
      })}
    >
      <Heaps longest={STICKS} label={t("twins.title")}>
        <Note align="center" pad={1}>
          {t("twins.variant")}
        </Note>
        <Heap row={0} heap={STICKS} cutting={CUTTING} cuts={[gap]} onCut={setGap} />
        <div className={styles.shifted}>
          <Heap
            row={1}
            heap={GAPS}
            cutting={THROWING}
            cuts={[gap - 1]}
            onCut={(at) => setGap(at + 1)}
          />
        </div>
        <Note align="center" pad={1}>
          {t("twins.delete")}
        </Note>
      </Heaps>
    </Frame>
  );
}
