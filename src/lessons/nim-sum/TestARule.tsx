import type { ReactElement } from "react";
import { RowsMatch } from "@/match/RowsMatch";
import { useMatch } from "@/match/use-match";
import { usePosition } from "@/match/use-position";
import { RowsSwitch } from "./RowsControls";
import { ADDS_UP, BOUNDS, DOES_NOT_ADD_UP, game } from "./positions";

/** Two positions on which to try "one row is the sum of the others". */
export function TestARule(): ReactElement {
  const [start, setStart] = usePosition(game.rules, { heaps: ADDS_UP }, BOUNDS);
  return (
    <RowsMatch
      match={useMatch(game, start)}
      controls={
        <RowsSwitch
          heaps={start.heaps}
          among={[ADDS_UP, DOES_NOT_ADD_UP]}
          onChange={(heaps) => setStart({ heaps })}
        />
      }
    />
  );
}
