import { type ReactElement, useEffect } from "react";
import { listField, wholeField } from "@/solver/input/fields";
import { Verdict } from "@/kit/charts/Verdict";
import { Button } from "@/kit/controls/Button";
import { Choices } from "@/kit/controls/Choices";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Stack } from "@/kit/layout/layout";
import { RowsMatch } from "@/match/RowsMatch";
import { useMatch } from "@/match/use-match";
import { ReachBoard } from "./ReachBoard";
import { GAME, SMALL_STARTS, STARTS, opening, startLoses } from "./positions";
import { useText } from "./text";

const START = wholeField(SMALL_STARTS.least, SMALL_STARTS.most);
const SETTLED = listField(START, STARTS.length);

/** The reader colours each small start by beating the perfect computer from it. */
export function Starts(): ReactElement {
  const t = useText();
  const [heap, setHeap] = useField("heap", START, SMALL_STARTS.least, "setup");
  const [settled, setSettled] = useField("settled", SETTLED, [], "setting");
  const match = useMatch(GAME, opening(heap));
  const won = match.winner === "you";
  const open = STARTS.filter((start) => !settled.includes(start));
  const next = open.find((start) => start > heap) ?? open.find((start) => start !== heap);

  useGoal(open.length === 0);
  useEffect(() => {
    if (won && open.includes(heap)) setSettled([...new Set([...settled, heap])]);
  });

  const choose = (start: number): void => {
    match.setFirst("you");
    setHeap(start);
  };
  const verdict = won && t.rich(startLoses(heap) ? "starts.P" : "starts.N", { heap });
  const nudge = match.winner === "computer" && t.rich("starts.lost");
  const filled = open.length === 0 && match.moves.length === 0;

  return (
    <RowsMatch
      match={match}
      goal={t.rich("starts.goal")}
      chooseFirst
      menu={false}
      buttonless={won}
      status={
        verdict ||
        nudge ||
        (filled ? t.rich("starts.all", { losses: STARTS.filter(startLoses) }) : undefined)
      }
      actions={
        <>
          {won && (
            <Button afterMove kind="primary" onClick={next ? () => choose(next) : match.restart}>
              {next ? t("starts.next", { heap: next }) : t("starts.again")}
            </Button>
          )}
          <Button
            inactive={open.length === 0}
            onClick={() => {
              choose(heap);
              match.restart();
              setSettled(STARTS);
            }}
          >
            {t("starts.finish")}
          </Button>
        </>
      }
    >
      {(input) => (
        <Stack gap={4}>
          <Choices
            label={t("starts.choose")}
            options={STARTS}
            value={heap}
            onChange={choose}
            columns={STARTS.length}
            tile="3.5rem"
            gap={0}
            vars={{ token: "min(2.75rem, 8cqw)" }}
          >
            {(start) => (
              <Verdict outcome={open.includes(start) ? undefined : GAME.outcome(opening(start))}>
                {start}
              </Verdict>
            )}
          </Choices>
          <ReachBoard input={input} match={match} />
        </Stack>
      )}
    </RowsMatch>
  );
}
