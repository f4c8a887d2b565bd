import type { ReactElement } from "react";
import type { Rows, Take } from "@/solver/rows";
import { type Field, wholeField } from "@/solver/input/fields";
import { Refusal, excerpt } from "@/solver/refusal";
import { takeInWords } from "@/text/rows-words";
import { RowsBoard } from "@/kit/boards/RowsBoard";
import { Button } from "@/kit/controls/Button";
import { resetFigure } from "@/kit/frame/reset";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { RowsMatch } from "@/match/RowsMatch";
import { type Seat, type Turn, movesField, standing } from "@/match/match";
import { useMatch } from "@/match/use-match";
import { Filmstrip } from "./Filmstrip";
import { type LostGame, SAMPLE, useLostGame } from "./lost-game";
import { PUZZLE, game } from "./notebook";
import { useText } from "./text";

const anyGame = movesField(game.rules, PUZZLE);

/** A game played to its end. The length of the list then says who began, since the reader lost. */
const finishedGame: Field<readonly Take[]> = {
  write: (moves) => anyGame.write(moves),
  read(raw) {
    const moves = anyGame.read(raw);
    const end = moves.reduce((position, move) => game.rules.apply(position, move), PUZZLE);
    if (!game.isOver(end)) throw new Refusal("unreadable", { text: excerpt(raw) });
    return moves;
  },
};

function turnsOfLoser(moves: LostGame): Turn<Rows, Take>[] {
  const first: Seat = moves.length % 2 === 1 ? "you" : "computer";
  const { turns } = standing({ game, start: PUZZLE, first, opponent: "perfect", moves });
  return turns.filter(({ by }) => by === "you");
}

const isChance = ({ before }: Turn<Rows, Take>): boolean => game.outcome(before) === "N";

/** A lost game, with the last chance marked. Any moment of it can be played differently. */
export function Replay(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const latest = useLostGame();
  const [moves, setMoves] = useField("game", finishedGame, latest, "setup");
  const turns = turnsOfLoser(moves);
  const lastChance = turns.findLastIndex(isChance);

  const opening = Math.max(lastChance, 0) + 1;
  const [turn, setTurn] = useField("turn", wholeField(1, turns.length), opening, "setup");
  const moment = turns[turn - 1];
  const match = useMatch(game, moment?.before ?? PUZZLE);

  const when = turn - 1 === lastChance ? "chance" : turn - 1 < lastChance ? "early" : "late";
  const forced = moment !== undefined && [...game.rules.moves(moment.before)].length === 1;
  const story = forced ? "last" : lastChance < 0 ? "never" : when;
  const what = moment ? takeInWords(shared, moment.before, moment.move) : "";
  const isSample = anyGame.write(moves) === anyGame.write(SAMPLE);

  // Whoever starts against the perfect computer has no chance to mark, so the sample is offered.
  const offersSwap = lastChance < 0 || (isSample && !turnsOfLoser(latest).some(isChance));
  const swap = (): void => {
    resetFigure({ id: "replay" });
    setMoves(isSample ? latest : SAMPLE);
  };

  return (
    <RowsMatch
      match={match}
      menu={false}
      actions={
        offersSwap && (
          <Button onClick={swap}>{t(isSample ? "replay.showYours" : "replay.showSample")}</Button>
        )
      }
      goal={
        <>
          {t(isSample ? "replay.sample" : "replay.yours")} {shared.rich("rule.misere")}
        </>
      }
      status={match.moves.length === 0 ? t.rich(`replay.at.${story}`, { turn, what }) : undefined}
    >
      {(input) => (
        <>
          <Filmstrip
            turns={turns}
            lastChance={lastChance}
            shown={turn - 1}
            onShow={(index) => setTurn(index + 1)}
          />
          <RowsBoard input={{ ...input, slots: PUZZLE.heaps }} small />
        </>
      )}
    </RowsMatch>
  );
}
