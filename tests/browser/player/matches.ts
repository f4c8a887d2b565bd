/** Winning and losing a match. The solver chooses the moves, so any board will do. */
import strings from "@content/strings/en/figure.json" with { type: "json" };
import type { Opponent, Seat } from "@/match/match";
import type { Match } from "@/match/use-match";
import { firstOf } from "@/solver/game";
import { pick } from "@/solver/random";
import { until } from "./clock";
import { HINTS, UNDO, controlsIn, openFolds, press } from "./controls";
import type { Visit } from "./visit";

type AnyMatch = Match<object, unknown>;
type Style = "best" | "careless";

const MOVES_WEIGHED = 40;
const MOST_RETRIES = 12;
const LONGEST_REPLY_MS = 30_000;

const matches = new WeakMap<EventTarget, AnyMatch | null>();

/** Each match announces itself on its figure, whenever it is drawn, and null when it goes. */
export function listenForMatches(): void {
  const note = (event: Event): unknown =>
    matches.set(event.target!, (event as CustomEvent<AnyMatch | null>).detail);
  addEventListener("match", note, true);
}

export function hasMatch(figure: Element): boolean {
  return matches.has(figure);
}

/** Some figures begin their match only once something has been drawn, typed or chosen. */
export function isReady(figure: Element): boolean {
  const match = matches.get(figure);
  return Boolean(match && !(match.paused && match.moves.length === 0));
}

function choose({ random }: Visit, { game, position }: AnyMatch, style: Style): unknown {
  const { rules } = game;
  const [best] = style === "best" ? game.winningMoves(position, 1) : [];
  if (best !== undefined) return best;
  const moves = firstOf(rules.moves(position), MOVES_WEIGHED);
  const slips = moves.filter((move) => game.outcome(rules.apply(position, move)) === "N");
  return pick(random, slips.length > 0 ? slips : moves);
}

async function playOut(
  visit: Visit,
  now: () => AnyMatch,
  first: Seat,
  opponent: Opponent,
  style: Style,
): Promise<void> {
  await visit.step(`a ${style} game, ${first} first, against ${opponent}`, () => {
    now().setOpponent(opponent);
    now().setFirst(first);
    now().restart();
  });
  const isDue = (): boolean => now().mover !== "computer" || now().paused;
  for (;;) {
    if (!(await until(isDue, LONGEST_REPLY_MS))) visit.fail("the computer never replies");
    const match = now();
    if (!match.open) break;
    const move = choose(visit, match, style);
    const [stop] = controlsIn(visit.room.querySelector("[data-stage]")!);
    if (stop) visit.focus(stop);
    await visit.step(match.game.rules.notation.write(move), () => match.play(move));
    if (now().moves.length <= match.moves.length) visit.fail("a legal move is not made");
  }

  const { winner, paused } = now();
  if (paused) visit.ends.add("stopped");
  if (winner === "you") visit.ends.add("won");
  if (winner === "computer") visit.ends.add("lost");
  await openFolds(visit);
  await press(visit, ...HINTS);
  if (await press(visit, strings.playAgain, strings.tryAgain)) await press(visit, UNDO);
}

/** Wins, throws a win away, and loses from the wrong seat. Where best play draws, luck decides. */
export async function playMatch(visit: Visit, figure: Element): Promise<void> {
  const now = (): AnyMatch => matches.get(figure) ?? visit.fail("the match has gone");
  const { game, start } = now();
  const [good, bad]: [Seat, Seat] =
    game.outcome(start) === "N" ? ["you", "computer"] : ["computer", "you"];
  await playOut(visit, now, good, "perfect", "best");
  await playOut(visit, now, good, "perfect", "careless");
  await playOut(visit, now, bad, "perfect", "careless");
  await playOut(visit, now, "you", "friend", "best");
  if (visit.ends.has("stopped")) return;
  for (let tries = 0; tries < MOST_RETRIES; tries++) {
    const seat = tries % 2 === 0 ? good : bad;
    if (!visit.ends.has("won")) await playOut(visit, now, seat, "random", "best");
    if (!visit.ends.has("lost")) await playOut(visit, now, seat, "perfect", "careless");
  }
  for (const end of ["won", "lost"] as const) {
    if (!visit.ends.has(end)) visit.fail(`the match is never ${end}`);
  }
}
