import type { ReactElement } from "react";
import { GAME_SKETCHES } from "./games";
import { Sketch } from "./Sketch";

export function GamePicture({ game }: { game: string }): ReactElement {
  return <Sketch>{GAME_SKETCHES[game]}</Sketch>;
}
