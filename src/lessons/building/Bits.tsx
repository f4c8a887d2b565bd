import type { CSSProperties, ReactElement } from "react";
import { columnsOf } from "@/solver/bundles";
import { nimSum } from "@/solver/nim-sum";
import { carriesOf } from "@/solver/games/building/theorem";
import styles from "./Bits.module.css";
import { useText } from "./text";

interface Props {
  readonly heaps: readonly number[];
  readonly roomFor: number;
  /** The stacks that have just gained a token. Their carries are drawn. */
  readonly dropped: readonly number[];
  /** The change is only being considered. */
  readonly preview?: boolean;
}

/** Stacks as binary bundles. A dropped token hops left along its line for as long as it carries. */
export function Bits({ heaps, roomFor, dropped, preview }: Props): ReactElement {
  const t = useText();
  const columns = columnsOf(heaps, roomFor).map(({ size, rows, alone }, at, all) => ({
    size: Number(size),
    rows,
    place: all.length - 1 - at,
    odd: (heaps.length > 1 && alone !== undefined) || undefined,
  }));
  const [first = 0] = heaps;
  const sum = nimSum(heaps);
  const label =
    heaps.length > 1
      ? t("bits", { heaps, sum })
      : t("bits.one", { heap: first, digits: first.toString(2) });
  return (
    <div
      className={styles.bits}
      role="img"
      aria-label={label}
      data-preview={preview || undefined}
      data-lone={heaps.length === 1 || undefined}
    >
      <div className={styles.labels}>
        <small />
        {heaps.map((heap, row) => (
          <b key={row}>{heap}</b>
        ))}
        {heaps.length > 1 && (
          <span className={styles.sum}>
            <small>{t("nimSum")}</small> {String(sum)}
          </span>
        )}
      </div>
      {columns.map(({ size, rows, place, odd }) => (
        <div
          key={size}
          className={styles.column}
          data-odd={odd}
          style={{ "--size": size, "--place": place } as CSSProperties}
        >
          <small>{t("size", { size })}</small>
          {heaps.map((heap, row) => {
            const carries = dropped.includes(row) ? carriesOf(heap - 1) : -1;
            const one = rows.includes(row);
            return (
              // A new key for each height, so that every drop plays its ripple afresh.
              <span
                key={`${row} ${heap}`}
                className={styles.cell}
                data-one={one || undefined}
                data-carried={place < carries || undefined}
                data-landed={place === carries || undefined}
              >
                <i />
                <span>{Number(one)}</span>
                {place < carries && (
                  <svg viewBox="0 0 64 20" aria-hidden="true">
                    <path d="M60 18Q34-8 9 13" pathLength="1" />
                    <path d="M10.5 6 7.5 14.3l8.7-1" pathLength="1" />
                  </svg>
                )}
              </span>
            );
          })}
          {heaps.length > 1 && <span className={styles.sum}>{odd ? 1 : 0}</span>}
        </div>
      ))}
    </div>
  );
}
