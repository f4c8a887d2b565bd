import type { ComponentType, ReactElement } from "react";
import { nim, nimCounting } from "@/solver/games/nim/rules";
import { oneRow, oneRowCounting } from "@/solver/games/one-row/rules";
import { type Whole, inBigints } from "@/solver/input/fields";
import { LIMITS } from "@/solver/limits";
import { attempt } from "@/solver/refusal";
import type { Ruleset } from "@/solver/ruleset";
import { useFigureText } from "@/kit/frame/text";
import { RowsMatch } from "@/match/RowsMatch";
import type { MatchViewProps } from "@/match/match-view";
import { type AnyMove, type AnyRows, rowsWords } from "@/match/rows-words";
import { useMatch } from "@/match/use-match";
import type { Words } from "@/match/words";
import { loadRuleset } from "@/solver/load-ruleset";
import type { JobWorker } from "@/kit/worker/run-job";
import type { MatchJobs } from "@/match/worker/solver-jobs";
import { solverWorker } from "@/match/worker/solver-worker";
import { CountedMatch } from "./CountedMatch";
import { usePlainWords } from "./plain-words";
import { TypedMatch } from "./TypedMatch";
import { NimWorking, OneRowWorking, type WorkingProps } from "./Working";

export type Position = AnyRows<Whole>;
export type Rules = Ruleset<Position, AnyMove>;

/** A game as /play/ offers it. Its form is made from the ruleset's fields. */
export interface Table {
  /** The rules for any position, and the same rules for one that is small enough to draw. */
  readonly counted: Rules;
  readonly drawn: Rules;
  readonly View: ComponentType<MatchViewProps<Position, AnyMove>>;
  readonly useWords: () => Words<Position, AnyMove>;
  /** The position in plain numbers, if the board can hold it. */
  readonly drawable: (position: Position) => Position | undefined;
  /** Stands in for the board when it cannot. */
  readonly Undrawn: ComponentType<MatchViewProps<Position, AnyMove> & { table: Table }>;
  /** No position is drawn. */
  readonly boardless?: boolean;
  /** Explains a verdict, in a game that is solved by a formula. */
  readonly Working?: ComponentType<WorkingProps>;
  /** Chooses the replies and analyses. A game whose formula answers at once has none. */
  readonly worker?: JobWorker<MatchJobs>;
  /** Keeps the match. A game whose turns hold more than a move brings its own. */
  readonly useMatch: typeof useMatch<Position, AnyMove>;
}

/** What `games/<id>/Match.tsx` exports. A game that is spoken of as rows needs only the board. */
interface OwnBoard {
  readonly default: Table["View"];
  readonly useWords?: Table["useWords"];
  /** Whether the board can hold a position. */
  readonly fits?: (position: Position) => boolean;
  /** The rules in `bigint`, for a game that takes numbers of any size. */
  readonly counted?: Rules;
  readonly Working?: Table["Working"];
  readonly worker?: Table["worker"];
  readonly useMatch?: Table["useMatch"];
}

function fitsRows({ heaps, max = 0 }: Position): boolean {
  return (
    heaps.length <= LIMITS.drawnRows &&
    heaps.every((heap) => heap <= LIMITS.drawnSticks) &&
    max <= Number.MAX_SAFE_INTEGER
  );
}

function inPlainNumbers(position: Position): Position {
  const plain = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(plain) : typeof value === "bigint" ? Number(value) : value;
  const fields = Object.entries(position).map(([name, value]) => [name, plain(value)]);
  return Object.fromEntries(fields) as Position;
}

function tableFor(drawn: Rules, own: Partial<OwnBoard> = {}): Table {
  const { counted = drawn, fits = fitsRows } = own;
  const useRowsWords: Table["useWords"] = () => rowsWords(useFigureText(), drawn);
  return {
    counted,
    drawn,
    View: own.default ?? (RowsMatch as unknown as Table["View"]),
    useWords: own.useWords ?? useRowsWords,
    drawable: (position) => (fits(position) ? inPlainNumbers(position) : undefined),
    Undrawn: own.useWords ? TypedMatch : CountedMatch,
    Working: own.Working,
    worker: own.worker ?? (own.Working ? undefined : solverWorker),
    useMatch: own.useMatch ?? useMatch,
  };
}

const SOLVED: Readonly<Record<string, Table>> = {
  nim: tableFor(nim, { counted: nimCounting(inBigints), Working: NimWorking }),
  "one-row": tableFor(oneRow, { counted: oneRowCounting(inBigints), Working: OneRowWorking }),
};

/** Whether a game's moves are those that plain rows can make: some sticks from one row. */
function takesFromRows({ notation }: Rules): boolean {
  const move: unknown = attempt(() => notation.read("1-1"));
  return (
    Object.keys(move ?? {})
      .toSorted()
      .join() === "row,take"
  );
}

/** A game with no board of its own is played on plain rows if it can be, and otherwise by typing. */
function plainTable(rules: Rules): Table {
  if (!takesFromRows(rules)) {
    const useWords: Table["useWords"] = () => usePlainWords(rules);
    return { ...tableFor(rules, { useWords, fits: () => false }), boardless: true };
  }
  const useWords: Table["useWords"] = () => {
    const t = useFigureText();
    const plain = usePlainWords(rules);
    const words = rowsWords(t, rules);
    return t.has(`rule.${rules.id}`) ? words : { ...words, goal: (...now) => plain.goal(...now) };
  };
  const Rows = RowsMatch as unknown as Table["View"];
  function View(props: MatchViewProps<Position, AnyMove>): ReactElement {
    const { position, game } = props.match;
    return <Rows goal={useWords().goal(position, game.play)} {...props} />;
  }
  return { ...tableFor(rules), View, useWords };
}

const BOARDS = import.meta.glob<OwnBoard>("../../games/*/Match.tsx");

async function load(game: string): Promise<Table> {
  const [rules, own] = await Promise.all([
    loadRuleset(game),
    BOARDS[`../../games/${game}/Match.tsx`]?.(),
  ]);
  return own ? tableFor(rules as Rules, own) : plainTable(rules as Rules);
}

const loading = new Map<string, Promise<Table>>();

/** Loads a game's ruleset, and its board if it has one in `games/<id>/Match.tsx`. */
export function tableOf(game: string): Table | Promise<Table> {
  const table = SOLVED[game] ?? loading.get(game) ?? load(game);
  if (table instanceof Promise) loading.set(game, table);
  return table;
}
