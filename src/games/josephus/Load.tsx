import type { ReactElement } from "react";
import { totalWeight, weightTaken } from "@/solver/games/josephus/weights";
import type { Rows, Take } from "@/solver/rows";
import { Box } from "@/kit/layout/Box";
import { Path } from "@/kit/plot/Path";
import { Pieces } from "../families/stones/Pieces";
import styles from "./Load.module.css";
import { useText } from "./text";
import { kindOf, moveInWords, signed } from "./words";

interface Props {
  readonly position: Rows;
  /** The places to keep, so that nothing shifts as things go. */
  readonly start: Rows;
  /** What is chosen, counted from the end of its row. */
  readonly hand: Take;
  readonly onChoose?: (hand: Take) => void;
}

/** Past this many of one kind, everything is drawn smaller. */
const MANY = 24;
/** The weight at which the tray has made most of its travel. */
const STIFFNESS = 8;

/** A tray on a spring, pressed down by stones and pulled up by balloons. */
export function Load({ position, start, hand, onChoose }: Props): ReactElement {
  const t = useText();
  const sink = Math.tanh(totalWeight(position) / STIFFNESS).toFixed(2);
  const size = Math.max(...start.heaps) > MANY ? "1.75rem" : "clamp(2.25rem, 6cqw, 2.75rem)";
  return (
    <Box pad={[2, 0]} vars={{ sink, size }}>
      <div className={styles.tray}>
        {[1, 0].map((row) => {
          const lifted = row === hand.row ? hand.take : 0;
          return (
            <Pieces
              key={row}
              stone={row === 0 ? "heavy" : undefined}
              className={styles[kindOf(row)]}
              weight={signed(weightTaken({ row, take: 1 }))}
              count={position.heaps[row] ?? 0}
              slots={start.heaps[row] ?? 0}
              lifted={lifted}
              name={(take) => t("choose", { what: moveInWords(t, { row, take }) })}
              onPick={onChoose && ((take) => onChoose({ row, take: take === lifted ? 0 : take }))}
            />
          );
        })}
      </div>
      <svg className={styles.spring} viewBox="0 0 40 12" preserveAspectRatio="none" aria-hidden>
        <Path stroke="faint" width={2} d="M20 0l12 1-24 2 24 2-24 2 24 2-24 2 12 1M0 12h40" />
      </svg>
    </Box>
  );
}
