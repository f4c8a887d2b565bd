import type { ReactElement, ReactNode } from "react";
import { Frame } from "@/kit/frame/Frame";
import styles from "./Mex.module.css";
import { ValueButtons } from "./ValueButtons";
import { strip } from "./games";
import { useText } from "./text";
import { useFilling } from "./use-filling";

const { options, values } = strip;
const CELL = 40;
const FLOOR = 56;

function arc(from: number, to: number): string {
  const start = (from + 0.5) * CELL;
  const end = (to + 0.5) * CELL;
  const top = FLOOR - 8 - (from - to) * 15;
  return `M${start} ${FLOOR}C${start} ${top} ${end} ${top} ${end} ${FLOOR - 1}m-4-7 4 7 5-6`;
}

/** The reader gives each square of the strip its value, from the end backwards. */
export function FillStrip(): ReactElement {
  const t = useText();
  const { filled, done, wrong, objection, pick, frame } = useFilling(values);
  const hops = options[filled] ?? [];
  const reached = hops.map((to) => values[to] ?? 0).reverse();

  function status(): ReactNode {
    if (done) return t("mex.done", { values });
    const known = { square: filled - 1, value: values[filled - 1] ?? 0 };
    return (
      <>
        {t(filled === 1 ? "mex.first" : "mex.right", known)}{" "}
        {t.rich("mex.ask", { square: filled, reached, count: reached.length })}
      </>
    );
  }

  return (
    <Frame {...frame} goal={t.rich("mex.goal")} status={objection(reached) ?? status()}>
      <div className={styles.strip}>
        <svg viewBox={`0 0 ${CELL * values.length} ${FLOOR + 2}`} aria-hidden="true">
          {hops.map((to) => (
            <path key={`${filled}-${to}`} d={arc(filled, to)} pathLength={1} />
          ))}
        </svg>
        <ol>
          {values.map((value, square) => (
            <li
              key={square}
              data-current={square === filled || undefined}
              data-reached={hops.includes(square) || undefined}
              data-clash={(hops.includes(square) && value === wrong) || undefined}
            >
              <span>{square}</span>
              {square < filled ? <b key="value">{value}</b> : <i>{square === filled && "?"}</i>}
            </li>
          ))}
        </ol>
      </div>
      <ValueButtons most={4} done={done} onPick={pick} />
    </Frame>
  );
}
