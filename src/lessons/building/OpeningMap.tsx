import { range } from "d3-array";
import { Fragment, type KeyboardEvent, type ReactElement } from "react";
import { input } from "@/state/notebook";
import { wholeField } from "@/solver/input/fields";
import { familyOf, openingOutcome } from "@/solver/games/building/theorem";
import { isShortcut } from "@/kit/controls/keys";
import { Frame } from "@/kit/frame/Frame";
import { useFields } from "@/kit/frame/use-field";
import { useLive } from "@/kit/frame/use-live";
import styles from "./maps.module.css";
import { useText } from "./text";

const MOST_HALF = 15;
const HALVES = range(1, MOST_HALF + 1);
const BANDS = [
  { standing: "proved", lines: [1, 2, 3, 4, 6, 8] },
  { standing: "checked", lines: [5] },
  { standing: "conjecture", lines: [7, 9] },
] as const;
const LINES: readonly number[] = BANDS.flatMap(({ lines }) => lines);
const FIELDS = {
  h: input(wholeField(1, MOST_HALF), 7),
  stacks: input(wholeField(1, LINES.length), 3),
};

/** Who wins from empty stacks, for even numbers of tokens, sorted by how well it is known. */
export function OpeningMap(): ReactElement {
  const t = useText();
  const live = useLive();
  const [{ h, stacks }, set] = useFields(FIELDS);
  const values = { tokens: 2 * h, stacks, digits: h.toString(2) };

  const onKeyDown = (event: KeyboardEvent): void => {
    const line = LINES.indexOf(stacks);
    const next = {
      ArrowLeft: { h: Math.max(1, h - 1) },
      ArrowRight: { h: Math.min(MOST_HALF, h + 1) },
      ArrowUp: { stacks: LINES[line - 1] ?? stacks },
      ArrowDown: { stacks: LINES[line + 1] ?? stacks },
    }[event.key];
    if (next === undefined || isShortcut(event)) return;
    event.preventDefault();
    set(next);
  };

  return (
    <Frame
      goal={t("map.goal")}
      status={
        <>
          {t.rich(`map.${openingOutcome(2 * h, stacks)}`, values)}{" "}
          {t(`why.${familyOf(stacks)}`, values)}
        </>
      }
    >
      <div
        className={styles.map}
        role="application"
        tabIndex={live ? 0 : -1}
        aria-label={t("map.label")}
        onKeyDown={onKeyDown}
      >
        <p className={styles.axis}>{t("map.tokens")}</p>
        <div className={styles.line}>
          <span />
          {HALVES.map((half) => (
            <small key={half} data-current={half === h || undefined}>
              {2 * half}
            </small>
          ))}
        </div>
        {BANDS.map(({ standing, lines }) => (
          <Fragment key={standing}>
            <p className={styles.band}>{t(`map.${standing}`)}</p>
            {lines.map((count) => (
              <div key={count} className={styles.line} data-standing={standing}>
                <small data-current={count === stacks || undefined}>
                  {count} <span>{t("map.stacks", { count })}</span>
                </small>
                {HALVES.map((half) => (
                  <span
                    key={half}
                    data-current={(half === h && count === stacks) || undefined}
                    onClick={() => set({ h: half, stacks: count })}
                  >
                    <i className={styles.mark} data-outcome={openingOutcome(2 * half, count)} />
                  </span>
                ))}
              </div>
            ))}
          </Fragment>
        ))}
      </div>
    </Frame>
  );
}
