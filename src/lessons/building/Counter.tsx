import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { carriesOf } from "@/solver/games/building/theorem";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Box } from "@/kit/layout/Box";
import { Cluster } from "@/kit/layout/layout";
import { Peg } from "@/games/building/Peg";
import styles from "@/games/building/Stacks.module.css";
import { Carries } from "./Carries";
import { useText } from "./text";

const MOST = 15;
const WANTED_CHANGES = 4;

/** One stack beside its binary digits, growing a token at a time. */
export function Counter(): ReactElement {
  const t = useText();
  const [heap, setHeap] = useField("heap", wholeField(0, MOST), 0);
  const carries = heap > 0 ? carriesOf(heap - 1) : 0;
  useGoal(carries + 1 === WANTED_CHANGES);
  return (
    <Frame
      goal={t.rich("counter.goal")}
      status={
        heap === 0
          ? t("counter.empty")
          : t.rich("counter.status", { before: heap - 1, heap, carries, changed: carries + 1 })
      }
      undo={{ possible: heap > 0, run: () => setHeap(heap - 1) }}
      actions={
        <Button kind="primary" inactive={heap === MOST} onClick={() => setHeap(heap + 1)}>
          {t("counter.drop")}
        </Button>
      }
    >
      <Cluster gap={[4, 6]}>
        <Box className={styles.stack} vars={{ levels: MOST }} aria-hidden="true">
          <Peg heap={heap} last={{ row: 0 }} />
        </Box>
        <Carries heaps={[heap]} roomFor={MOST} dropped={heap > 0 ? [0] : []} />
      </Cluster>
    </Frame>
  );
}
