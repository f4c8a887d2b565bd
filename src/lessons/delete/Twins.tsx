import type { CSSProperties, ReactElement } from "react";
import { piecesAt } from "@/solver/families/deleting/cutting";
import { deleteNim } from "@/solver/games/delete/rules";
import { variantDelete } from "@/solver/games/variant-delete/rules";
import { wholeField } from "@/solver/input/fields";
import { MoveButtons } from "@/kit/boards/MoveButtons";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { Heap } from "@/games/families/deleting/Heap";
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
      <MoveButtons
        className={styles.twins}
        style={{ "--longest": STICKS } as CSSProperties}
        aria-label={t("twins.title")}
      >
        <p className={styles.name}>{t("twins.variant")}</p>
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
        <p className={styles.name}>{t("twins.delete")}</p>
      </MoveButtons>
    </Frame>
  );
}
