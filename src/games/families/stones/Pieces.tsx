import { range } from "d3-array";
import type { ReactElement } from "react";
import { Spot } from "@/kit/boards/Board";
import { classes } from "@/kit/layout/Box";
import styles from "./Pieces.module.css";

interface Props {
  /** Its caller draws a piece of any other kind, by `className`. */
  readonly stone?: "heavy" | "light";
  readonly className?: string;
  /** Written on each piece. */
  readonly weight: string | number;
  readonly count: number;
  /** The places to keep, so that nothing shifts as pieces go. */
  readonly slots: number;
  /** How many are in the hand, counted from the end. */
  readonly lifted: number;
  /** How many went last. Their outlines stay. */
  readonly taken?: number;
  /** A piece stands for itself and all those after it. */
  readonly name: (count: number) => string;
  readonly onPick?: (count: number) => void;
}

/** A row of like things, `--size` across, that are lifted from its end. */
export function Pieces(props: Props): ReactElement {
  const { stone, className, weight, count, slots, lifted, taken = 0, name, onPick } = props;
  const stateOf = (left: number): string => {
    if (left > 0) return left <= lifted ? "lifted" : "lying";
    return -left < taken ? "taken" : "gone";
  };
  return (
    <div className={classes(styles.pieces, className)} data-stone={stone}>
      {range(count, count - slots, -1).map((left, place) => (
        <span key={place} data-state={stateOf(left)}>
          <b aria-hidden="true">{left > 0 && weight}</b>
          {onPick && left > 0 && (
            <Spot cover label={name(left)} pressed={left <= lifted} onClick={() => onPick(left)} />
          )}
        </span>
      ))}
    </div>
  );
}
