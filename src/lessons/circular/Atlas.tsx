import { type CSSProperties, type KeyboardEvent, type ReactElement, useId } from "react";
import { wholeField } from "@/solver/input/fields";
import { CIRCULAR_CHECKED, circularShapes } from "@/solver/games/circular/theorem";
import { Frame } from "@/kit/frame/Frame";
import { useFields } from "@/kit/frame/use-field";
import { Arcs } from "@/games/families/ring/Arcs";
import { RingPicture } from "@/games/families/ring/RingPicture";
import { HEAP_COUNTS, STANDINGS, type Standing, entryOf, standingOf } from "./atlas-entries";
import styles from "./Atlas.module.css";
import { useText } from "./text";

const { least, most } = HEAP_COUNTS;
const FIELDS = {
  n: { field: wholeField(least, most), initial: 5 },
  k: { field: wholeField(1, most), initial: 2 },
};
const WIDTHS = Array.from({ length: most }, (_, index) => index + 1);
const COUNTS = WIDTHS.filter((count) => count >= least);
const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function Mark({ standing }: { readonly standing: Standing }): ReactElement {
  return (
    <span className={styles.mark} data-mark={standing} aria-hidden="true">
      {standing === "open" && "?"}
    </span>
  );
}

/** Every game of up to eight heaps, with its rule drawn on one of its P-positions. */
export function Atlas(): ReactElement {
  const t = useText();
  const name = useId();
  const [chosen, choose] = useFields(FIELDS);
  const { n } = chosen;
  const k = Math.min(chosen.k, n);
  const { kind, heaps } = entryOf(n, k);
  const standing = standingOf(n, k);
  const shapes = circularShapes(n, k);

  const onKeyDown = (event: KeyboardEvent<HTMLElement>): void => {
    const [down, across] = STEPS[event.key] ?? [];
    if (down === undefined || across === undefined) return;
    event.preventDefault();
    const next = `${n + down},${Math.min(k + across, n + down)}`;
    const cell = event.currentTarget.querySelector<HTMLElement>(`[value="${next}"]`);
    cell?.focus();
    cell?.click();
  };

  return (
    <Frame
      goal={t("atlas.goal")}
      status={t.rich(`atlas.${standing}`, { n, k, most: CIRCULAR_CHECKED[`${n},${k}`] ?? 0 })}
    >
      <div className={styles.atlas}>
        <div>
          <div
            className={styles.grid}
            role="radiogroup"
            aria-label={t("atlas.games")}
            onKeyDown={onKeyDown}
          >
            <span className={styles.across} aria-hidden="true">
              {t("atlas.across")}
            </span>
            <span className={styles.down} aria-hidden="true">
              {t("atlas.down")}
            </span>
            {WIDTHS.map((width) => (
              <span key={width} style={{ gridArea: `2 / ${width + 2}` }} aria-hidden="true">
                {width}
              </span>
            ))}
            {COUNTS.map((count) => (
              <div key={count} style={{ "--row": count } as CSSProperties}>
                <span aria-hidden="true">{count}</span>
                {WIDTHS.slice(0, count).map((width) => (
                  <label key={width} data-standing={standingOf(count, width)}>
                    <input
                      type="radio"
                      name={name}
                      autoComplete="off"
                      value={`${count},${width}`}
                      aria-label={t("atlas.game", { n: count, k: width })}
                      checked={count === n && width === k}
                      onChange={() => choose({ n: count, k: width })}
                    />
                    <Mark standing={standingOf(count, width)} />
                  </label>
                ))}
              </div>
            ))}
          </div>
          <p className={styles.key}>
            {STANDINGS.map((each) => (
              <span key={each}>
                <Mark standing={each} /> {t(`atlas.key.${each}`)}
              </span>
            ))}
          </p>
        </div>
        <RingPicture
          key={n}
          heaps={heaps}
          window={shapes ? undefined : { start: 0, k, resting: true }}
        >
          <Arcs heaps={heaps} balances={shapes?.[0]?.balances ?? []} />
        </RingPicture>
        <p className={styles.rule} aria-live="polite">
          <b>{t("atlas.game", { n, k })}.</b> {t.rich(`rule.${kind}`)}
        </p>
      </div>
    </Frame>
  );
}
