import { sum } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import { bigRows, singles, stageOf } from "@/solver/big-rows";
import type { Rows, Take } from "@/solver/rows";
import { chooseMove } from "@/solver/opponent";
import { show } from "@/text/phrase";
import { takeInWords } from "@/text/rows-words";
import { RowsBoard } from "@/kit/boards/RowsBoard";
import { TakeButtons } from "@/kit/boards/TakeButtons";
import { useRowsInput } from "@/kit/boards/use-rows-input";
import { Button } from "@/kit/controls/Button";
import { Entry } from "@/kit/controls/Entry";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { Beside } from "@/kit/layout/layout";
import { pageRandom } from "@/kit/frame/page-random";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { rulesInWords } from "@/match/rows-words";
import { drawnHeaps, usePosition } from "@/match/use-position";
import { Lanes } from "./Lanes";
import { GAMES } from "./positions";
import { strategyGame, strategyMovesField } from "./strategy-game";
import { useText } from "./text";

const BOUNDS = { rows: { most: 5 }, sticks: { least: 1, most: 9 } };
const game = GAMES.misere;

/** The proof, one move at a time. The strategy moves for the reader, who may move for its opponent. */
export function Run(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const [start, setStart] = usePosition<Rows, Take>(game.rules, { heaps: [1, 3, 4, 5] }, BOUNDS);
  const [moves, setMoves] = useField("moves", strategyMovesField(start), []);
  const { position, turns, mover } = strategyGame(start, moves);
  const { heaps } = position;
  const play = (move: Take | undefined): void => move && setMoves([...moves, move]);
  const input = useRowsInput({
    heaps,
    slots: start.heaps,
    last: moves.at(-1),
    open: mover === "computer",
    allows: (move) => game.rules.allows(position, move),
    onMove: play,
  });

  useGoal(mover === undefined);

  const stage = stageOf(heaps);
  const values = { heaps, big: bigRows(heaps), singles: singles(heaps) };
  let status: ReactNode = t.rich("run.over");
  if (input.chosen) {
    status = shared.rich("chosen", { what: takeInWords(shared, position, input.chosen) });
  } else if (mover === "you") {
    status = t.rich(`run.you.${stage}`, values);
  } else if (mover) {
    status = t.rich(stage === "none" ? "run.them.none" : "run.them.many", values);
  }

  const step = (): void => {
    if (mover === undefined) setMoves([]);
    else play(chooseMove(game, position, mover === "you" ? "perfect" : "random", pageRandom));
  };
  const path = [start, ...turns.map(({ after }) => after)].map((rows) => rows.heaps);

  return (
    <Frame
      goal={rulesInWords(shared, start, "misere")}
      controls={
        <Entry
          label={t("run.rows")}
          field={drawnHeaps(BOUNDS)}
          text={show(start.heaps)}
          action={t("run.set")}
          size={11}
          onEnter={(rows) => setStart({ heaps: rows })}
        />
      }
      status={<LongStatus>{status}</LongStatus>}
      actions={
        input.chosen ? (
          <TakeButtons input={input} />
        ) : (
          <Button
            kind={mover === "computer" ? "plain" : "primary"}
            afterMove={!mover}
            onClick={step}
          >
            {mover ? t(mover === "you" ? "run.follow" : "run.reply") : shared("playAgain")}
          </Button>
        )
      }
      undo={{ possible: moves.length > 0, run: () => setMoves(moves.slice(0, -1)) }}
    >
      <Beside widths={["2fr", "3fr"]} gap={[3, 5]}>
        <RowsBoard input={input} align="start" small />
        <Lanes path={path.filter((rows) => sum(rows) > 0)} />
      </Beside>
    </Frame>
  );
}
