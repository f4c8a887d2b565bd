import { range } from "d3-array";
import type { ReactElement } from "react";
import type { Step } from "@/solver/games/building/rules";
import { Token } from "@/kit/layout/layout";
import styles from "./Stacks.module.css";

interface Props {
  readonly heap: number;
  /** The move that is being considered on this stack, and the one just made on it. */
  readonly chosen?: Step;
  readonly last?: Step;
}

/** Tokens on a peg. Each says in `data-take` how many would go with it. */
export function Peg({ heap, chosen, last }: Props): ReactElement {
  const placing = chosen !== undefined && chosen.take === undefined;
  const stateOf = (level: number): string | undefined => {
    if (level >= heap) return placing ? "coming" : "taken";
    if (level >= heap - (chosen?.take ?? 0)) return "lifted";
    return level === heap - 1 && last && last.take === undefined ? "dropped" : undefined;
  };
  return (
    <>
      <span className={styles.peg}>
        {range(heap + (placing ? 1 : (last?.take ?? 0))).map((level) => (
          <span
            key={level}
            className={styles.token}
            data-state={stateOf(level)}
            data-take={level < heap ? heap - level : undefined}
          />
        ))}
      </span>
      <Token as="b" size="l" className={chosen && styles.changed}>
        {placing ? heap + 1 : heap - (chosen?.take ?? 0)}
      </Token>
    </>
  );
}
