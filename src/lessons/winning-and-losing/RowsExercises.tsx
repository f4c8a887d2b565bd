import type { ReactElement, ReactNode } from "react";
import { gameGraph } from "@/solver/game-graph";
import type { Rows } from "@/solver/rows";
import { type Random, between } from "@/solver/random";
import { show } from "@/text/phrase";
import { Verdict } from "@/kit/charts/Verdict";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import { game, nameOf } from "./positions";
import styles from "./RowsExercises.module.css";
import { useText } from "./text";

/** Three rows at most, so that no link can make an exercise settle the bet on 1, 3, 5, 7. */
const BOUNDS = { rows: { most: 3 }, sticks: { most: 7 } };

function smallRows(random: Random): Rows {
  const rows = between(random, 2, 3);
  return { heaps: Array.from({ length: rows }, () => between(random, 1, rows === 2 ? 4 : 3)) };
}

/** A nudge, then the losing positions further down the graph. */
function useGraphHints(): (position: Rows) => ReactNode[] {
  const t = useText();
  return (position) => {
    const losing = gameGraph(game.rules, position)
      .slice(0, -1)
      .filter((vertex) => game.outcome(vertex.position) === "P")
      .map((vertex) => show(nameOf(vertex.position)));
    const listed = (
      <>
        <p>{t.rich("hint.list")}</p>
        <div className={styles.squares}>
          {losing.map((name) => (
            <Verdict key={name} outcome="P">
              {name}
            </Verdict>
          ))}
        </div>
      </>
    );
    return losing.length > 0 ? [t.rich("hint.aim"), listed] : [t.rich("hint.aim")];
  };
}

export function OneMove(): ReactElement {
  const t = useText();
  return (
    <FindMove
      game={game}
      start={{ heaps: [1, 5] }}
      bounds={BOUNDS}
      fresh={(random) => {
        const long = between(random, 2, 7);
        return { heaps: [[long], [1, long], [long, 1]][between(random, 0, 2)] ?? [long] };
      }}
      hints={() => [t("one-move.hint")]}
    />
  );
}

export function MoveOrNone(): ReactElement {
  const hints = useGraphHints();
  return (
    <FindMove
      game={game}
      start={{ heaps: [1, 4, 1] }}
      bounds={BOUNDS}
      fresh={smallRows}
      hints={hints}
      mayBeLosing
    />
  );
}

export function LastMatch(): ReactElement {
  const hints = useGraphHints();
  return (
    <WinFrom
      game={game}
      start={{ heaps: [2, 3, 3] }}
      bounds={BOUNDS}
      fresh={smallRows}
      hints={hints}
    />
  );
}
