import { range } from "d3-array";
import type { ReactElement } from "react";
import { choiceField } from "@/solver/input/fields";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { Box } from "@/kit/layout/Box";
import { Note, Stack, Tiles } from "@/kit/layout/layout";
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
      <Stack as="ul" gap={2} size="s" width="36rem">
        {range(1, block).map((take) => {
          const left = block - take;
          const cap = GAME.rules.apply(opening(block), { row: 0, take }).cap;
          return (
            <li key={`${size} ${take}`} className={styles.bite}>
              <Note>{t("bites.take", { take })}</Note>
              <Tiles columns={block} className={styles.drawing} role="img" aria-label={sumOf(left)}>
                <span
                  className={styles.bar}
                  style={{ gridColumn: `${Math.max(0, left - cap) + 1} / ${left + 1}` }}
                />
                {blocksOf(left).map((part, index, parts) => (
                  <Box
                    as="b"
                    key={part}
                    look={index === parts.length - 1 ? "N" : "outline"}
                    style={{ gridColumn: `span ${part}` }}
                  >
                    {part}
                  </Box>
                ))}
                <Box look="unknown" style={{ gridColumn: `span ${take}` }} />
              </Tiles>
              <Note>{t("bites.reach", { cap })}</Note>
            </li>
          );
        })}
      </Stack>
    </Frame>
  );
}
