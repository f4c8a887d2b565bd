import { renderToStaticMarkup } from "react-dom/server";
import { gameOf } from "@/solver/game";
import { readPosition } from "@/solver/input/query";
import type { Play } from "@/solver/ruleset";
import { ScopeContext } from "@/kit/frame/scope";
import { standing } from "@/match/match";
import { useMatch } from "@/match/use-match";
import { loadGame } from "@/games/load-game";
import { GameBoard } from "@/apps/play/GameBoard";

/** A game's board, as markup, after each move of a game of the mildest moves. */
export async function playThrough(
  id: string,
  fields: Record<string, unknown>,
  play: Play = "normal",
  locale = "en",
): Promise<string[]> {
  const definition = await loadGame(id);
  const game = gameOf(definition.rules, play);
  const start = readPosition(game.rules, fields);
  const moves: unknown[] = [];
  function Now() {
    const match = { ...useMatch(game, start), moves };
    return <GameBoard definition={definition} match={{ ...match, ...standing(match) }} />;
  }

  const pages = [];
  for (let position = start; ;) {
    pages.push(
      renderToStaticMarkup(
        <ScopeContext value={{ id: "board", locale }}>
          <Now />
        </ScopeContext>,
      ),
    );
    const [move] = game.rules.moves(position);
    if (move === undefined) return pages;
    moves.push(move);
    position = game.rules.apply(position, move);
  }
}
