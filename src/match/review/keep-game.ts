import { useEffect, useEffectEvent } from "react";
import { keepGame } from "@/state/games";
import { searchFor } from "@/state/query-string";
import { $state, cameInLink, usesOf } from "@/state/state";
import { writePosition } from "@/solver/input/query";
import type { Judgement } from "@/solver/review";
import { type Scope, keyOf, useScope } from "@/kit/frame/scope";
import { movesField } from "../match";
import { HELPED } from "../use-shown";
import type { ReviewProps, ReviewedMatch } from "./review-props";

/** The query under which /play/ shows this very game, with any `more` fields. */
export function gameQuery(
  match: ReviewedMatch,
  scope: Scope,
  more: readonly [string, string][] = [],
): string {
  const { game, start, first, opponent, moves } = match;
  const { rules } = game;
  // A board may keep more of a game than its moves, such as the block that comes before them.
  const prefix = keyOf(scope, "");
  const besides = usesOf(scope.id)
    .filter(({ role, key }) => role === "play" && $state.get().has(key))
    .map(({ key, text }) => [key.slice(prefix.length), text] as const);
  return searchFor(
    new Map([
      ...besides,
      ...Object.entries(writePosition(rules, start)),
      ...(game.scores ? [] : [["play", game.play] as const]),
      ["first", first],
      ["opponent", opponent],
      ["moves", movesField(rules, start).write(moves)],
      ...more,
    ]),
    false,
  );
}

/**
 * Keeps a game that was played here, with the reader's slips. One that came in a link, or that
 * "Show me" played, is not theirs.
 */
export function useKeepGame(props: ReviewProps, judgement: Judgement): void {
  const { match, words, pageless, reader = "you" } = props;
  const scope = useScope();
  const keep = useEffectEvent(() => {
    if (pageless || (reader === "you" && cameInLink(keyOf(scope, "moves")))) return;
    if ($state.get().has(keyOf(scope, HELPED))) return;
    const { game, start, turns, winner, opponent } = match;
    const watching = opponent === "friend" && reader === "you";
    keepGame({
      game: game.rules.id,
      query: gameQuery(match, scope),
      start: words.position(start),
      play: game.play,
      date: Date.now(),
      result: !winner ? "drawn" : watching ? "played" : winner === reader ? "won" : "lost",
      slips: turns
        .filter(({ by }, turn) => by === reader && judgement[turn]?.slip)
        .map(({ before }) => writePosition(game.rules, before)),
    });
  });
  // Once the board has declared its fields again, which it does after every render.
  useEffect(() => queueMicrotask(() => keep()), []);
}
