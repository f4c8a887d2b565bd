import type { ReactElement } from "react";
import { Sketch } from "@/kit/sketches/Sketch";

const FILES = import.meta.glob<ReactElement>("../../games/*/sketch.tsx", {
  eager: true,
  import: "default",
});

/** A move of each game whose lesson's emblem is shared, or is a chart and not the game itself. */
export const SKETCHES: ReadonlyMap<string, ReactElement> = new Map(
  Object.entries(FILES).map(([file, sketch]) => [file.split("/").at(-2) ?? "", sketch]),
);

export function GamePicture({ game }: { game: string }): ReactElement {
  return <Sketch>{SKETCHES.get(game)}</Sketch>;
}
