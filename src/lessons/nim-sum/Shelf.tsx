import type { ReactElement } from "react";
import { isFair, snapsOf } from "@/solver/games/nim/snaps";
import { Bundle } from "@/kit/boards/Bundle";
import { Verdict } from "@/kit/charts/Verdict";
import { Choices } from "@/kit/controls/Choices";
import { Box } from "@/kit/layout/Box";
import { Stack } from "@/kit/layout/layout";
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
  return (
    <Choices
      label={t("snap.shelf")}
      options={SHELF}
      columns={SHELF.length}
      gap={0}
      name={(row) => t(`snap.place.${standingOf(row, known)}`, { row })}
      value={chosen}
      onChange={onChoose}
    >
      {(row) => (
        <>
          <Box as="span" className={styles.row} size="l" data-standing={standingOf(row, known)}>
            <b>{row}</b>
            <Bundle count={row} />
          </Box>
          <Stack as="span" className={styles.snaps} gap={1} pad={[2, 0]} align="center">
            {snapsOf(row).map((snap) => (
              <Verdict
                key={snap[0]}
                outcome={known.includes(nameOf(snap)) ? (isFair(snap) ? "P" : "N") : undefined}
              >
                {snap.join("+")}
              </Verdict>
            ))}
            {standingOf(row, known) === "holds" && <b>{t("snap.holds")}</b>}
          </Stack>
        </>
      )}
    </Choices>
  );
}
