import type { ReactElement } from "react";
import { bitLength } from "@/solver/binary";
import { underHalfValue } from "@/solver/games/maximum/theorem";
import { Box, type BoxProps } from "@/kit/layout/Box";
import { Cluster, Note, Stack, Token } from "@/kit/layout/layout";
import styles from "./Digits.module.css";
import { useText } from "./text";

/** The most that fits across a phone. */
export const LARGEST_HEAP = 1023;

/** A heap in binary, with a bracket under the digits that spell its value. */
export function Digits({ heap, counted }: { heap: number; counted?: boolean }): ReactElement {
  const t = useText();
  const value = underHalfValue(heap);
  const binary = heap.toString(2);
  const kept = bitLength(value);
  const tiles = (digits: string, tile: BoxProps): ReactElement[] =>
    Array.from(digits, (digit, index) => (
      <Token key={index} {...tile}>
        <b>{digit}</b>
      </Token>
    ));

  return (
    <Stack
      role="img"
      aria-label={t("digits.label", { heap, binary, value })}
      align="center"
      gap={2}
      vars={{ token: "min(3rem, 7.4cqi)" }}
    >
      <Note size="m">
        {t(counted ? "digits.counted" : "digits.binary", { heap, count: binary.length })}
      </Note>
      <Cluster align="start" gap={1} nowrap>
        <Stack align="center" gap={1}>
          <Cluster className={styles.kept} align="start" gap={1} nowrap>
            {tiles(binary.slice(0, kept), { look: "outline" })}
          </Cluster>
          <Box as="b" size="l">
            {t("digits.value", { value })}
          </Box>
        </Stack>
        <Cluster key={heap} className={styles.dropped} gap={1} nowrap>
          {tiles(binary.slice(kept), { look: "unknown", motion: "drop" })}
        </Cluster>
      </Cluster>
    </Stack>
  );
}
