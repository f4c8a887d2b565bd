import type { ReactElement } from "react";
import type { CashRows } from "@/solver/games/cash/rules";
import { game } from "./game";
import { useText } from "./text";

/** Every move from a position, with the purses that it leaves and their verdict. */
export function Working({ position }: { position: CashRows }): ReactElement {
  const t = useText();
  const moves = [...game.rules.moves(position)];
  const named = ({ heaps, cash: [d, e] }: CashRows): Record<"n" | "d" | "e", number> => ({
    n: heaps[0] ?? 0,
    d,
    e,
  });
  return (
    <>
      <p>{t(moves.length > 0 ? "working.from" : "working.stuck", named(position))}</p>
      {moves.length > 0 && (
        <ul>
          {moves.map((move) => {
            const option = game.rules.apply(position, move);
            return (
              <li key={move.take}>
                {t.rich(`working.${game.outcome(option)}`, { take: move.take, ...named(option) })}
              </li>
            );
          })}
        </ul>
      )}
    </>
  );
}
