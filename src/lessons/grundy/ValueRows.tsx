import { range } from "d3-array";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import { Stick } from "@/kit/boards/Stick";
import { Frame } from "@/kit/frame/Frame";
import { ValueButtons } from "./ValueButtons";
import styles from "./ValueRows.module.css";
import { type ValuedCut, cutsOf } from "./cuts";
import { kaylesValue } from "./games";
import { useText } from "./text";
import { useFilling } from "./use-filling";

const LONGEST = 7;
const TAKES = [1, 2];
const values = range(LONGEST + 1).map(kaylesValue);

interface CutProps {
  readonly heap: number;
  readonly cut: ValuedCut;
  readonly clash: boolean;
}

/** One move: the row with its gap, and the value of what is left. */
function CutCard({ heap, cut: { take, split, pieces, value }, clash }: CutProps): ReactElement {
  const t = useText();
  return (
    <li>
      <span className={styles.sticks} aria-hidden="true">
        {range(heap).map((place) => (
          <Stick
            key={place}
            state={place >= split && place < split + take ? "taken" : "standing"}
          />
        ))}
      </span>
      <span className="visually-hidden">
        {t("cuts.leaves", { pieces: pieces.length > 0 ? pieces : [0] })}
      </span>
      <span className={styles.working}>
        {pieces.length > 1 && `${pieces.map(kaylesValue).join(" ⊕ ")} =`}
        <b data-clash={clash || undefined}>{value}</b>
      </span>
    </li>
  );
}

/** The reader finds the values of the short rows of Kayles, each from those before it. */
export function ValueRows(): ReactElement {
  const t = useText();
  const { filled, done, wrong, objection, pick, frame } = useFilling(values);
  const heap = Math.min(filled, LONGEST);
  const cuts = cutsOf(heap);
  const lines = cuts.filter(({ take }) => take === 1).length;

  function status(): ReactNode {
    if (done) return t.rich("cuts.done", { longest: LONGEST, values: values.slice(1) });
    const known = { heap: heap - 1, value: kaylesValue(heap - 1) };
    return (
      <>
        {t(filled === 1 ? "cuts.first" : "cuts.right", known)} {t.rich("cuts.ask", { heap })}
      </>
    );
  }

  return (
    <Frame
      {...frame}
      goal={t.rich("cuts.goal")}
      status={objection(cuts.map(({ value }) => value)) ?? status()}
    >
      <table className={styles.known}>
        <tbody>
          <tr>
            <th scope="row">{t("cuts.length")}</th>
            {range(values.length).map((length) => (
              <td key={length} data-current={length === filled || undefined}>
                {length}
              </td>
            ))}
          </tr>
          <tr>
            <th scope="row">{t("cuts.value")}</th>
            {range(values.length).map((length) => (
              <td key={length}>
                <b>{length < filled ? values[length] : length === filled && "?"}</b>
              </td>
            ))}
          </tr>
        </tbody>
      </table>
      <div className={styles.cuts} style={{ "--lines": lines } as CSSProperties}>
        {TAKES.filter((take) => take <= heap).map((take) => (
          <div key={take}>
            <small>{t("cuts.take", { take })}</small>
            <ul>
              {cuts
                .filter((cut) => cut.take === take)
                .map((cut) => (
                  <CutCard key={cut.split} heap={heap} cut={cut} clash={cut.value === wrong} />
                ))}
            </ul>
          </div>
        ))}
      </div>
      <ValueButtons most={5} done={done} onPick={pick} />
    </Frame>
  );
}
