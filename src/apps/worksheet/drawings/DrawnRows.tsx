import { range } from "d3-array";
import { Fragment, type ReactElement } from "react";
import type { Take } from "@/solver/rows";
import { useText } from "../text";
import styles from "./drawings.module.css";

const PITCH = 12;
const HEIGHT = 26;
const UNITS_PER_EM = 11.5;

function Row({ sticks, crossed }: { sticks: number; crossed: number }): ReactElement {
  const each = (from: number, shape: string): string =>
    range(from, sticks)
      .map((index) => `M${(index + 0.5) * PITCH} 0${shape}`)
      .join("");
  const width = sticks * PITCH;
  return (
    <svg viewBox={`0 0 ${width} ${HEIGHT}`} style={{ width: `${width / UNITS_PER_EM}em` }}>
      <path className={styles.wood} d={each(0, "m-1.2 5h2.4v20.5h-2.4z")} />
      <path className={styles.head} d={each(0, "a2.3 3.5 0 0 0 0 7a2.3 3.5 0 0 0 0-7")} />
      <path className={styles.stroke} d={each(sticks - crossed, "m-4.5 10l9 12m0-12l-9 12")} />
    </svg>
  );
}

interface Props {
  readonly heaps: readonly number[];
  readonly crossed?: Take | undefined;
}

/** Matches in outline, which survive a photocopier and leave room for a pencil. */
export function DrawnRows({ heaps, crossed }: Props): ReactElement {
  const t = useText();
  return (
    <div className={styles.rows} role="img" aria-label={t("picture", { heaps })}>
      {heaps.map((heap, row) => (
        <Fragment key={row}>
          <span>{heap}</span>
          <Row sticks={heap} crossed={crossed?.row === row ? crossed.take : 0} />
        </Fragment>
      ))}
    </div>
  );
}
