import { useEffect, useEffectEvent } from "react";
import { change } from "@/state/state";
import { undoably } from "@/state/undo";
import type { Game } from "@/solver/game";
import { choiceField } from "@/solver/input/fields";
import { chooseMove } from "@/solver/opponent";
import { spendPress } from "@/kit/boards/double-press";
import { pageRandom } from "@/kit/frame/page-random";
import { keyOf, useScope } from "@/kit/frame/scope";
import { useField } from "@/kit/frame/use-field";
import { useAttempt } from "@/kit/frame/use-goal";
import type { Undo } from "@/kit/frame/use-undo";
import {
  type MatchRecord,
  OPPONENTS,
  type Opponent,
  SEATS,
  type Seat,
  type Standing,
  movesField,
  reduce,
  standing,
} from "./match";
import { HELPED } from "./use-shown";

/** Long enough to see one's own move land before the reply. */
export const THINKING_MS = 650;

export interface Match<P extends object, M> extends MatchRecord<P, M>, Standing<P, M> {
  /** Whether a person may move now. */
  readonly open: boolean;
  /** Whether `pauseWhen` has stopped it. */
  readonly paused: boolean;
  readonly undo: Undo;
  readonly play: (move: M) => void;
  /** Makes the computer's move, for a match whose replies are chosen elsewhere. */
  readonly answer: (move: M) => void;
  readonly restart: () => void;
  /** Goes back to just before this move. Undo brings the whole game back. */
  readonly rewind: (turn: number) => void;
  readonly setFirst: (first: Seat) => void;
  readonly setOpponent: (opponent: Opponent) => void;
}

export interface MatchOptions<P, M> {
  readonly opponent?: Opponent;
  /** The computer's moves will come through `answer`, as from a worker. */
  readonly repliesElsewhere?: boolean;
  /** How long the computer waits before it replies. */
  readonly thinkingMs?: number;
  /** What the computer plays when it cannot win, in place of its most stubborn move. */
  readonly whenLost?: ((position: P) => M | undefined) | undefined;
  /** Stops the match where it stands, as when an exercise is solved. */
  readonly pauseWhen?: (standing: Standing<P, M>) => boolean;
}

export function useFirst(): [Seat, (first: Seat) => void] {
  return useField("first", choiceField(SEATS), "you", "setup");
}

export function useOpponent(usual: Opponent = "perfect"): [Opponent, (opponent: Opponent) => void] {
  return useField("opponent", choiceField(OPPONENTS), usual, "setting");
}

/** A match kept in the figure's `moves`, `first` and `opponent` fields, with the computer's replies. */
export function useMatch<P extends object, M>(
  game: Game<P, M>,
  start: P,
  options: MatchOptions<P, M> = {},
): Match<P, M> {
  const {
    opponent: usual,
    pauseWhen,
    whenLost,
    repliesElsewhere = false,
    thinkingMs = THINKING_MS,
  } = options;
  const scope = useScope();
  const { id } = scope;
  const movesIn = movesField(game.rules, start);
  const [first, setFirst] = useFirst();
  const [opponent, setOpponent] = useOpponent(usual);
  const [moves, setMoves] = useField("moves", movesIn, []);

  const record = { game, start, first, opponent, moves };
  const now = standing(record);
  const paused = pauseWhen?.(now) ?? false;
  useAttempt(now.mover === undefined && moves.length > 0);

  const answer = (move: M): void =>
    setMoves(reduce(record, { type: "move", move, byComputer: true }));
  const reply = useEffectEvent(() => {
    if (opponent === "friend") return;
    const move = chooseMove(game, now.position, opponent, pageRandom, whenLost);
    if (move !== undefined) answer(move);
  });
  const thinking = now.mover === "computer" && !paused && !repliesElsewhere;
  // Any change to the match, an undo included, cancels a reply that is on its way.
  const situation = `${game.rules.key(start)} ${game.play} ${movesIn.write(moves)}`;
  useEffect(() => {
    if (!thinking) return undefined;
    const timer = setTimeout(() => reply(), thinkingMs);
    return () => clearTimeout(timer);
  }, [thinking, situation, thinkingMs]);

  const match: Match<P, M> = {
    ...record,
    ...now,
    open: now.mover !== undefined && now.mover !== "computer" && !paused,
    paused,
    undo: {
      possible: now.turns.some(({ by }) => by !== "computer"),
      run: () => setMoves(reduce(record, { type: "undo" })),
    },
    play(move) {
      spendPress();
      setMoves(reduce(record, { type: "move", move, byComputer: false }));
    },
    answer,
    restart: () =>
      undoably(id, () => {
        change({ [keyOf(scope, HELPED)]: undefined });
        setMoves(reduce(record, { type: "restart" }));
      }),
    rewind: (turn) => undoably(id, () => setMoves(moves.slice(0, turn))),
    setFirst,
    setOpponent,
  };
  // The seeded player in the tests finds every match by this, whatever its board.
  useEffect(() => {
    const announce = (detail?: Match<P, M>): void => {
      document.getElementById(id)?.dispatchEvent(new CustomEvent("match", { detail }));
    };
    announce(match);
    return announce;
  });
  return match;
}
