import { sum } from "d3-array";
import { type ReactElement, useLayoutEffect, useRef } from "react";
import sticks from "@/kit/boards/Stick.module.css";
import { useFigureText } from "@/kit/frame/text";
import { cssVars } from "@/kit/layout/Box";
import { reducedMotion } from "@/kit/steps/reduced-motion";
import styles from "./Sides.module.css";
import type { Match } from "./use-match";

function sticksIn({ heaps }: { readonly heaps?: readonly number[] }): number {
  return sum(heaps ?? [], Number);
}

/** Aims the sticks just taken at a player's pile. Only a board that has shed sticks gets piles. */
function sendSticks(sides: HTMLElement, pile: Element): void {
  const selector = `.${sticks.stick as string}[data-state=taken]`;
  const taken = [...(sides.parentElement?.querySelectorAll<HTMLElement>(selector) ?? [])];
  if (taken.length === 0) return;
  sides.dataset.piles = "";
  // To measure is to lay the page out early, which only a flight is worth.
  if (reducedMotion()) return;
  const to = pile.getBoundingClientRect();
  const flights = taken.map((stick) => {
    const { x, bottom } = stick.getBoundingClientRect();
    return `${to.x + to.width / 2 - x}px ${to.bottom - bottom}px`;
  });
  taken.forEach((stick, index) => stick.style.setProperty("--flight", flights[index] ?? ""));
}

/** The two players above a board: whose turn it is, what each has taken, and who has won. */
export function Sides<P extends object, M>({ match }: { match: Match<P, M> }): ReactElement {
  const t = useFigureText();
  const { turns, mover, winner, opponent, position } = match;
  const root = useRef<HTMLDivElement>(null);
  const taker = turns.at(-1)?.by;
  useLayoutEffect(() => {
    const pile = root.current?.querySelector(`[data-side=${taker ?? "none"}] > i`);
    if (root.current && pile) sendSticks(root.current, pile);
  }, [taker, turns.length]);

  const players =
    opponent === "friend" ? (["first", "second"] as const) : (["you", "computer"] as const);
  return (
    <div ref={root} className={styles.sides} aria-hidden="true">
      {players.map((player) => {
        const taken = sum(turns, ({ by, before, after }) =>
          by === player ? Math.max(0, sticksIn(before) - sticksIn(after)) : 0,
        );
        return (
          <span
            key={player}
            data-side={player}
            data-turn={player === mover || undefined}
            data-winner={player === winner || undefined}
          >
            {t(`side.${player}`)}
            <i style={cssVars({ taken })} />
          </span>
        );
      })}
      {winner && taker && (
        <b data-stays={(sticksIn(position) === 0 && "heaps" in position) || undefined}>
          {t(`result.${winner}`)}
        </b>
      )}
    </div>
  );
}
