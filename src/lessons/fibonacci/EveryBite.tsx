import { range } from "d3-array";
import type { CSSProperties, ReactElement } from "react";
import { choiceField } from "@/solver/input/fields";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import styles from "./EveryBite.module.css";
import { GAME, blocksOf, opening, sumOf } from "./positions";
import { useText } from "./text";

const SIZES = ["3", "5", "8", "13"] as const;

/** Every way to take part of one block, with the reach that it hands over. */
export function EveryBite(): ReactElement {
  const t = useText();
  const [size, setSize] = useField("block", choiceField(SIZES), "8");
  const block = Number(size);
  return (
    <Frame
      goal={t("bites.goal")}
      status={t("bites.status", { block, moves: block - 1 })}
      controls={
        <Switch
          label={t("bites.block")}
          options={SIZES.map((value) => ({ value, label: value }))}
          value={size}
          onChange={setSize}
        />
      }
    >
      <ul className={styles.bites} style={{ "--size": block } as CSSProperties}>
        {range(1, block).map((take) => {
          const left = block - take;
          const cap = GAME.rules.apply(opening(block), { row: 0, take }).cap;
          return (
            <li key={`${size} ${take}`}>
              <span>{t("bites.take", { take })}</span>
              <span className={styles.drawing} role="img" aria-label={sumOf(left)}>
                <span
                  className={styles.bar}
                  style={{ gridColumn: `${Math.max(0, left - cap) + 1} / ${left + 1}` }}
                />
                {blocksOf(left).map((part, index, parts) => (
                  <b
                    key={part}
                    style={{ gridColumn: `span ${part}` }}
                    data-smallest={index === parts.length - 1 || undefined}
                  >
                    {part}
                  </b>
                ))}
                <span className={styles.taken} style={{ gridColumn: `span ${take}` }} />
              </span>
              <span>{t("bites.reach", { cap })}</span>
            </li>
          );
        })}
      </ul>
    </Frame>
  );
}
