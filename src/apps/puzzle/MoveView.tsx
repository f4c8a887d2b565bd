import { range } from "d3-array";
import { type ReactElement, type ReactNode, useEffect, useState } from "react";
import { type Turn, playOut } from "@/solver/puzzles/play-out";
import { type MovePuzzle, PASS } from "@/solver/puzzles/puzzle";
import type { Take } from "@/solver/rows";
import { rowsLeft } from "@/solver/takes";
import { type Heaps, refereeOf } from "@/solver/worksheet/referee";
import { valuesFor } from "@/solver/worksheet/taking-from-sets";
import { show } from "@/text/phrase";
import { takeInWords } from "@/text/rows-words";
import { RowsBoard } from "@/kit/boards/RowsBoard";
import { TakeButtons } from "@/kit/boards/TakeButtons";
import { useRowsInput } from "@/kit/boards/use-rows-input";
import { BitColumns } from "@/kit/charts/BitColumns";
import { Button } from "@/kit/controls/Button";
import { Picks } from "@/kit/controls/Choices";
import { useFigureText } from "@/kit/frame/text";
import { Box } from "@/kit/layout/Box";
import { Note, Stack } from "@/kit/layout/layout";
import { THINKING_MS } from "@/match/use-match";
import { moveWords, ruleWords, workingWords } from "../worksheet/questions/wording";
import { useText as useSheetText } from "../worksheet/text";
import { RookSquares } from "./RookSquares";
import { useText } from "./text";
import type { ViewProps } from "./view";

/** A longer lone row is shown as a number: it is meant to be divided, and not counted. */
const LONGEST_DRAWN = 30;
/** More than this many sticks wrap on a phone. */
const LINE = 11;

function Working({ puzzle, heaps }: { puzzle: MovePuzzle; heaps: Heaps }): ReactElement {
  const t = useText();
  const sheet = useSheetText();
  const { method, rules } = puzzle;
  const byDigits = method === "nimSum" && heaps.filter((heap) => heap > 1).length > 1;
  return (
    <>
      {rules.sets?.map((set, row) => (
        <p key={row}>
          {t("values", { row: row + 1, values: range((heaps[row] ?? 0) + 1).map(valuesFor(set)) })}
        </p>
      ))}
      <p>{workingWords(sheet, method, rules, heaps)}</p>
      {byDigits && <BitColumns heaps={heaps} />}
    </>
  );
}

/** A move or a whole game. The computer refutes the first slip on the board. */
export function MoveView({
  puzzle,
  answer,
  open,
  onAnswer,
  frame,
}: ViewProps<MovePuzzle>): ReactElement {
  const t = useText();
  const figure = useFigureText();
  const sheet = useSheetText();
  const { kind, rules, method, rook } = puzzle;
  const referee = refereeOf(rules);
  const played = playOut(puzzle, answer);

  // The reply waits for the pupil's own move to land. A replay opens with it made.
  const [answered, setAnswered] = useState(answer);
  const thinking = answered !== answer && played.turns.at(-1)?.by === "computer";
  useEffect(() => {
    const timer = setTimeout(() => setAnswered(answer), THINKING_MS);
    return () => clearTimeout(timer);
  }, [answer]);
  const turns = thinking ? played.turns.slice(0, -1) : played.turns;
  const last = turns.at(-1);
  const own = turns.findLast(({ by }) => by === "you");
  const heaps = last?.move?.leaves ?? puzzle.heaps;
  const faced = played.right === undefined && !thinking ? heaps : (own?.from ?? heaps);

  const moves = referee.moves(heaps);
  const play = ({ row, take }: Take): void => onAnswer([...answer, row, take]);
  const input = useRowsInput({
    heaps,
    slots: puzzle.heaps,
    last: last?.move,
    open: open && !thinking,
    marked: rules.sets !== undefined,
    allows: ({ row, take }) => moves.some((move) => move.row === row && move.take === take),
    onMove: play,
  });

  const told = ({ by, from, move }: Turn): ReactNode => {
    if (!move) return t(kind === "game" ? "passed" : "saidNone");
    const player = figure(`player.${by}`);
    if (rook) return t.rich("moved", { player, heaps: move.leaves });
    if (rowsLeft({ heaps: move.leaves }) === 0)
      return figure("tookLast", { player, take: move.take });
    return figure.rich("tookLeaving", {
      player,
      what: takeInWords(figure, { heaps: from }, move),
      heaps: move.leaves,
    });
  };
  const status = (): ReactNode => {
    if (input.chosen)
      return figure.rich("chosen", { what: takeInWords(figure, { heaps }, input.chosen) });
    if (!last)
      return played.right === undefined && t(kind === "game" ? "game.start" : "move.start");
    if (thinking)
      return (
        <>
          {told(last)} {figure("toMove.computer")}
        </>
      );
    if (played.right === undefined)
      return (
        <>
          {told(last)} {figure.rich("toMove.you")}
        </>
      );
    if (moves.length === 0)
      return (
        <>
          {told(last)} {figure.rich(played.right ? "wins.you" : "wins.computer")}
        </>
      );
    if (played.right) return t.rich("move.right", { heaps });
    const lostAnyway = referee.outcome(faced) === "P";
    return (
      <>
        {own && own !== last && told(own)} {told(last)}{" "}
        {t.rich(lostAnyway ? "move.hopeless" : "move.refuted")}
      </>
    );
  };

  const longest = Math.max(...puzzle.heaps);
  const counted = rules.max !== undefined && longest > LONGEST_DRAWN;
  const board = rook ? (
    <RookSquares most={rook} input={input} />
  ) : counted ? (
    <Stack align="center">
      <Box size="2xl" data-heaps={heaps.join()}>
        <b>{t("sticks", { count: heaps })}</b>
      </Box>
      <Picks
        label={figure("take")}
        options={range(1, (rules.max ?? 0) + 1)}
        columns={4}
        tile="5rem"
        inactive={!input.open}
        onPick={(take) => play({ row: 0, take })}
      >
        {(take) => figure("takeSome", { take })}
      </Picks>
    </Stack>
  ) : (
    <RowsBoard input={input} small={heaps.length > (longest > LINE ? 1 : 3)} />
  );

  const wins = referee.solve(faced).moves;
  const solution = (
    <Stack gap={2}>
      <Working puzzle={puzzle} heaps={faced} />
      <p>
        {rook && wins[0]
          ? sheet.rich("rook.move", { leaves: wins[0].leaves })
          : moveWords(sheet, wins)}
      </p>
    </Stack>
  );
  const trail = [puzzle.heaps, ...turns.flatMap(({ move }) => (move ? [move.leaves] : []))];
  const nudge =
    method === "groups" || method === "nimSum" ? (`${method}.${rules.play}` as const) : method;
  return frame({
    task: t(`${kind}.task`),
    rule: rook ? sheet.rich("rook.rule") : ruleWords(sheet, rules),
    ending: rules.play,
    status: status(),
    actions: (
      <>
        {!counted && <TakeButtons input={input} max={rules.max} />}
        {answer.length === 0 && (
          <Button onClick={() => onAnswer(PASS)}>
            {kind === "game" ? t("game.pass") : figure("noMoveWins")}
          </Button>
        )}
      </>
    ),
    hints: [t.rich(`hint.${nudge}`), solution],
    why: (
      <>
        {kind === "game" && <Note>{trail.map(show).join(" → ")}</Note>}
        {!played.right
          ? solution
          : kind === "move" && moves.length > 0 && <Working puzzle={puzzle} heaps={heaps} />}
      </>
    ),
    children: board,
  });
}
