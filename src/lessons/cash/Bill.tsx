import { range, sum } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import { choiceField, listField, wholeField } from "@/solver/input/fields";
import { cashThresholds } from "@/solver/games/cash/theorem";
import { modulusOf } from "@/solver/families/subtraction/residues";
import { takesUpTo } from "@/solver/families/subtraction/set";
import { Stick } from "@/kit/boards/Stick";
import { Button } from "@/kit/controls/Button";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Box } from "@/kit/layout/Box";
import { Cluster, Note, Stack, Tiles, Token } from "@/kit/layout/layout";
import { Coin } from "@/games/cash/Coin";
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

  const isYours = (stick: number): boolean =>
    rounds.some((round) => range(round.take).includes(stick - round.left - round.reply));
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
          inactive={!takesUpTo(SET, left).has(take)}
          onClick={() => setTakes([...made, take])}
        >
          {t("bill.take", { take })}
        </Button>
      ))}
      undo={{ possible: made.length > 0, run: () => setTakes(made.slice(0, -1)) }}
    >
      <Stack align="center" role="img" aria-label={t("bill.picture", { heap, left, count })}>
        <Cluster align="stretch" vars={{ stick: "2.75rem" }}>
          {range(0, heap, PERIOD).map((from) => (
            <Tiles
              key={from}
              columns={Math.min(PERIOD, heap - from)}
              tile="1.5rem"
              gap={3}
              pad={3}
              look="wash"
            >
              {range(from, Math.min(heap, from + PERIOD)).map((stick) => (
                <Stack key={stick} gap={2} align="center">
                  <Stick seed={stick} state={stick < left ? "standing" : "taken"} />
                  {isYours(stick) ? (
                    <Token vars={{ token: "1.5rem" }} />
                  ) : (
                    <Coin state={stick < left ? "awaited" : "held"} wait={2} />
                  )}
                </Stack>
              ))}
            </Tiles>
          ))}
        </Cluster>
        <Note size="m">
          <Box as="b" size="2xl">
            {count}
          </Box>{" "}
          {t("bill.total", { count })}
        </Note>
      </Stack>
    </Frame>
  );
}
