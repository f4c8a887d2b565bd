import { range } from "d3-array";
import { type ReactElement, useId } from "react";
import type { Rows, Take } from "@/solver/rows";
import { Stick } from "@/kit/boards/Stick";
import type { Turn } from "@/match/match";
import styles from "./Filmstrip.module.css";
import { useText } from "./text";

interface Props {
  /** The reader's turns, in order. */
  readonly turns: readonly Turn<Rows, Take>[];
  /** The index of the last one that could have won; −1 if none could. */
  readonly lastChance: number;
  readonly shown: number;
  readonly onShow: (index: number) => void;
}

/** A lost game as a strip of stills, one for each time that the reader was to move. */
export function Filmstrip({ turns, lastChance, shown, onShow }: Props): ReactElement {
  const t = useText();
  const name = useId();
  return (
    <div className={styles.strip} role="radiogroup" aria-label={t("replay.strip")}>
      {turns.map(({ before, after }, index) => {
        const mark = index === lastChance ? "chance" : index > lastChance ? "late" : "early";
        return (
          <label key={index} className={styles.still} data-mark={mark}>
            <input
              type="radio"
              name={name}
              autoComplete="off"
              checked={index === shown}
              onChange={() => onShow(index)}
            />
            <span className={styles.picture}>
              {before.heaps.map((heap, row) => (
                <span key={row}>
                  {range(heap).map((stick) => (
                    <Stick
                      key={stick}
                      state={stick < (after.heaps[row] ?? 0) ? "standing" : "taken"}
                    />
                  ))}
                </span>
              ))}
            </span>
            <span className={styles.track} />
            <span>{t("replay.turn", { turn: index + 1 })}</span>{" "}
            <span className={styles.mark}>{mark !== "early" && t(`replay.${mark}`)}</span>
          </label>
        );
      })}
    </div>
  );
}
