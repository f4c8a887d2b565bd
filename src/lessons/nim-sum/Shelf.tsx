import { range } from "d3-array";
import { type ReactElement, useId } from "react";
import { isFair, snapsOf } from "@/solver/games/nim/snaps";
import { Stick } from "@/kit/boards/Stick";
import { Verdict } from "@/kit/charts/Verdict";
import styles from "./Shelf.module.css";
import { SHELF, nameOf, standingOf } from "./findings";
import { useText } from "./text";

interface Props {
  readonly chosen: number;
  readonly known: readonly string[];
  readonly onChoose: (row: number) => void;
}

/** The rows to choose from, each above what is known about its snaps. */
export function Shelf({ chosen, known, onChoose }: Props): ReactElement {
  const t = useText();
  const name = useId();
  return (
    <div className={styles.shelf} role="radiogroup" aria-label={t("snap.shelf")}>
      {SHELF.map((row) => {
        const standing = standingOf(row, known);
        return (
          <label key={row} className={styles.place} data-standing={standing}>
            <input
              type="radio"
              name={name}
              autoComplete="off"
              aria-label={t(`snap.place.${standing}`, { row })}
              checked={row === chosen}
              onChange={() => onChoose(row)}
            />
            <b>{row}</b>
            <span className={styles.sticks}>
              {range(row).map((index) => (
                <Stick key={index} />
              ))}
            </span>
            <span className={styles.snaps}>
              {snapsOf(row).map((snap) => (
                <Verdict
                  key={snap[0]}
                  outcome={known.includes(nameOf(snap)) ? (isFair(snap) ? "P" : "N") : undefined}
                >
                  {snap.join("+")}
                </Verdict>
              ))}
              {standing === "holds" && <small>{t("snap.holds")}</small>}
            </span>
          </label>
        );
      })}
    </div>
  );
}
