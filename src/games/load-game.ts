import type { GameDefinition } from "./define-game";

const FILES = import.meta.glob<GameDefinition>("./*/game.ts", { import: "default" });

const loading = new Map<string, Promise<GameDefinition>>();

/** Loads one game and none of the others. The promise is kept, as React's `use` requires. */
export function loadGame(id: string): Promise<GameDefinition> {
  const game = loading.get(id) ?? FILES[`./${id}/game.ts`]?.();
  if (game === undefined) throw new Error(`Write src/games/${id}/game.ts`);
  loading.set(id, game);
  return game;
}
