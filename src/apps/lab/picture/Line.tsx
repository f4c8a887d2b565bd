import { Fragment, type NamedExoticComponent, memo } from "react";
import { ABSENT, type Quantity, outcomeOf } from "@/solver/lab/worth";
import { cssVars } from "@/kit/layout/Box";
import { useText } from "../text";
import styles from "./picture.module.css";
import { type Spot, shading } from "./use-spots";

interface Props {
  readonly spots: readonly Spot[];
  readonly shows: Quantity;
  /** The width of a fold. Without one, the strip wraps wherever the page does. */
  readonly fold: number | undefined;
}

/** One heap of every size. A fold too wide for its numbers keeps only the marks. */
export const Line: NamedExoticComponent<Props> = memo(function Line({ spots, shows, fold }) {
  const t = useText();
  const shade = shading(spots);
  const losses = spots.flatMap(({ heaps, worth }) => (worth === 0 ? heaps : []));
  const valued = shows === "grundy";
  const largest = valued ? Math.max(...spots.map(({ worth = 0 }) => worth)) : spots.length - 1;
  const style =
    fold &&
    cssVars({
      across: fold,
      rows: Math.ceil(spots.length / fold),
      digits: Math.max(2, String(largest).length),
    });
  return (
    <div
      className={fold ? styles.fold : styles.strip}
      style={style || undefined}
      role="img"
      aria-label={t("line", { to: spots.length - 1, heaps: losses })}
    >
      <div data-shows={shows}>
        {spots.map(({ worth, wrong }, heap) => {
          const known = worth !== undefined && worth !== ABSENT;
          const token = (
            <span
              className={styles.token}
              data-outcome={known ? outcomeOf(worth) : undefined}
              data-wrong={wrong || undefined}
              style={valued && known ? cssVars({ shade: shade(worth) }) : undefined}
            >
              <span>{valued ? known && worth : heap}</span>
            </span>
          );
          return fold ? (
            <Fragment key={heap}>
              {heap % fold === 0 && <span className={styles.start}>{heap}</span>}
              {token}
            </Fragment>
          ) : (
            <span key={heap} className={styles.place}>
              {token}
              {valued && heap}
            </span>
          );
        })}
      </div>
    </div>
  );
});
