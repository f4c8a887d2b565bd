import { range, sort } from "d3-array";
import { type ReactElement, useRef } from "react";
import { bundlesOf, columnsOf } from "@/solver/bundles";
import { sortedRows } from "@/solver/rows";
import { Stick } from "@/kit/boards/Stick";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import styles from "./Card.module.css";
import { PositionList } from "./PositionList";
import { type Heaps, POSITIONS, loses } from "./positions";
import { useText } from "./text";

const SAFE: readonly Heaps[] = sort(
  new Map(
    POSITIONS.filter((heaps) => loses("normal", heaps) && loses("misere", heaps))
      .map((heaps) => sortedRows(heaps))
      .map((heaps) => [heaps.join(""), heaps]),
  ),
  ([digits]) => Number(digits),
).map(([, heaps]) => heaps);

const BUNDLED = 7;
const BALANCED = [3, 5, 6];

function Bundle({ size }: { size: bigint }): ReactElement {
  return (
    <span className={styles.bundle}>
      {range(Number(size)).map((index) => (
        <Stick key={index} />
      ))}
    </span>
  );
}

/** Prints a copy of `card` that stands directly in the body, where the stylesheet hides all else. */
function printAlone(card: HTMLElement): void {
  const name = String(styles.sheet);
  // A browser that never reported the end of the last print has left its copy behind.
  document.getElementsByClassName(name)[0]?.remove();
  const sheet = document.createElement("div");
  sheet.className = name;
  sheet.append(card.cloneNode(true));
  document.body.append(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}

/** The strategy for both endings, to keep. */
export function Card(): ReactElement {
  const t = useText();
  const card = useRef<HTMLDivElement>(null);
  return (
    <Frame
      goal={t("card.goal")}
      status={t("card.status")}
      onReset={false}
      actions={
        <Button kind="primary" onClick={() => card.current && printAlone(card.current)}>
          {t("card.print")}
        </Button>
      }
    >
      <div ref={card} className={styles.card}>
        <p className={styles.heading}>
          <b>{t("card.heading")}</b> {t("card.rules")}
        </p>
        <ol className={styles.steps}>
          <li>
            <div className={styles.picture} aria-hidden="true">
              <div className={styles.line}>
                {bundlesOf(BUNDLED).map((size) => (
                  <Bundle key={size} size={size} />
                ))}
              </div>
              {BUNDLED} = {bundlesOf(BUNDLED).join(" + ")}
            </div>
            <p>
              <b className={styles.step}>{t("card.bundle")}</b> {t("card.bundle.how")}
            </p>
          </li>
          <li>
            <div className={styles.pairs} aria-hidden="true">
              {BALANCED.map((heap, row) => [
                <span key="heap">{heap}</span>,
                ...columnsOf(BALANCED).map(({ size, rows }) => (
                  <span key={size}>{rows.includes(row) && <Bundle size={size} />}</span>
                )),
              ])}
            </div>
            <p>
              <b className={styles.step}>{t("card.balance")}</b> {t("card.balance.how")}
            </p>
          </li>
          <li>
            <div className={styles.picture} aria-hidden="true">
              <div className={styles.ending}>
                <Stick />
                <Stick />
                <span className={styles.line}>
                  {range(4).map((index) => (
                    <Stick key={index} state={index === 0 ? "standing" : "taken"} />
                  ))}
                </span>
              </div>
            </div>
            <p>
              <b className={styles.step}>{t("card.finish")}</b> {t.rich("card.finish.normal")}
              <br />
              {t.rich("card.finish.misere")}
            </p>
          </li>
        </ol>
        <div className={styles.safe}>
          <p>{t.rich("card.leave")}</p>
          <PositionList losing={SAFE} />
        </div>
        <p className={styles.credit}>{t("card.credit")}</p>
      </div>
    </Frame>
  );
}
