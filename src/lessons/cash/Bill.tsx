import { range, sum } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import { choiceField, listField, wholeField } from "@/solver/input/fields";
import { cashThresholds } from "@/solver/games/cash/theorem";
import { modulusOf } from "@/solver/families/subtraction/residues";
import { Stick } from "@/kit/boards/Stick";
import { Button } from "@/kit/controls/Button";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import styles from "./Bill.module.css";
import { FAMILY, MOST, SET } from "./game";
import { roundsOf } from "./replies";
import { useText } from "./text";

const HEAPS = ["7", "14", "16", "21"] as const;
const TAKES = listField(wholeField(1, Math.max(...SET)), MOST);
const PERIOD = modulusOf(FAMILY);

/** The reader plays a lost heap, and a coin drops under each stick that the winner must buy. */
export function Bill(): ReactElement {
  const t = useText();
  const [size, setSize] = useField("heap", choiceField(HEAPS), "14", "setup");
  const [takes, setTakes] = useField("takes", TAKES, []);
  const heap = Number(size);
  const rounds = roundsOf(heap, takes);
  const made = rounds.map(({ take }) => take);
  const last = rounds.at(-1);
  const left = last?.left ?? heap;
  const count = sum(rounds, ({ reply }) => reply);
  const dearest = left === 0 && count === cashThresholds(FAMILY, heap).V;
  useGoal(dearest);

  const payerOf = (stick: number): "you" | "computer" | undefined => {
    const round = rounds.find((each) => each.left <= stick);
    return round && (stick < round.left + round.reply ? "computer" : "you");
  };
  let status: ReactNode = t("bill.start");
  if (left === 0) status = t.rich(dearest ? "bill.most" : "bill.short", { count });
  else if (last) status = t.rich("bill.round", { ...last });

  return (
    <Frame
      goal={t.rich("bill.goal")}
      controls={
        <Switch
          label={t("bill.heap")}
          options={HEAPS.map((value) => ({ value, label: value }))}
          value={size}
          onChange={setSize}
        />
      }
      status={<LongStatus lines={[2, 2]}>{status}</LongStatus>}
      actions={SET.map((take) => (
        <Button
          key={take}
          kind="primary"
          inactive={take > left}
          onClick={() => setTakes([...made, take])}
        >
          {t("bill.take", { take })}
        </Button>
      ))}
      undo={{ possible: made.length > 0, run: () => setTakes(made.slice(0, -1)) }}
    >
      <div className={styles.bill} role="img" aria-label={t("bill.picture", { heap, left, count })}>
        <div className={styles.sevens}>
          {range(0, heap, PERIOD).map((from) => (
            <div key={from} className={styles.seven}>
              {range(from, Math.min(heap, from + PERIOD)).map((stick) => (
                <span key={stick} className={styles.slot}>
                  <Stick seed={stick} state={stick < left ? "standing" : "taken"} />
                  <span className={styles.coin} data-payer={payerOf(stick)} />
                </span>
              ))}
            </div>
          ))}
        </div>
        <span className={styles.total}>
          <b>{count}</b> {t("bill.total", { count })}
        </span>
      </div>
    </Frame>
  );
}
