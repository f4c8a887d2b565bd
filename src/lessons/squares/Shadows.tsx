import { range } from "d3-array";
import { type CSSProperties, type KeyboardEvent, type ReactElement, useState } from "react";
import { wholeField } from "@/solver/input/fields";
import { Verdict } from "@/kit/charts/Verdict";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import styles from "./Shadows.module.css";
import { SIEVED, SURPRISE, coldUpTo, shades } from "./game";
import { useText } from "./text";

const HEAPS = range(SIEVED + 1);
const COLD = coldUpTo(SIEVED);
const foundField = wholeField(1, COLD.length);

/** The height of an arc, as a share of its length. */
const RISE = 0.21;

function Arcs({ from, lit }: { from: number; lit: (heap: number) => boolean }): ReactElement {
  return (
    <g>
      {HEAPS.filter((heap) => shades(from, heap)).map((heap) => (
        <path
          key={heap}
          className={styles.arc}
          data-lit={lit(heap) || undefined}
          pathLength={1}
          d={`M${from} 0q${(heap - from) / 2} ${(-2 * RISE * (heap - from) - 0.8).toFixed(1)} ${heap - from} 0`}
        />
      ))}
    </g>
  );
}

/** The sieve, by hand: the reader picks the first heap that no shadow has reached. */
export function Shadows(): ReactElement {
  const t = useText();
  const [found, setFound] = useField("found", foundField, 1);
  const [cursor, setCursor] = useState(0);
  const [picked, setPicked] = useState<{ heap: number; found: number }>();
  const cold = COLD.slice(0, found);
  const latest = cold.at(-1) ?? 0;
  const next = COLD[found];
  useGoal(latest >= SURPRISE);

  const asked = picked?.found === found ? picked.heap : undefined;
  const source = asked !== undefined && cold.includes(asked) ? asked : latest;
  const casters = (heap: number): number[] => cold.filter((lower) => shades(lower, heap));
  const [caster] = asked === undefined ? [] : casters(asked);
  const lit = (from: number, heap: number): boolean =>
    caster === undefined ? from === source : heap === asked;
  const cast = HEAPS.filter((heap) => shades(source, heap));

  const advance = (count: number): void => {
    setPicked(undefined);
    setFound(count);
  };
  const pick = (heap: number): void => {
    setCursor(heap);
    if (heap === next) advance(found + 1);
    else setPicked({ heap, found });
  };
  const walk = (event: KeyboardEvent<HTMLElement>): void => {
    const { key, currentTarget: grid } = event;
    const across = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[key];
    if (step === undefined) return;
    event.preventDefault();
    grid.querySelectorAll("button")[cursor + step]?.focus();
  };

  let status = t.rich("shadows.cast", { heap: source, cast });
  if (asked !== undefined && caster !== undefined) {
    status = t.rich("shadows.shaded", { heap: asked, caster, take: asked - caster });
  } else if (asked !== undefined && asked !== source) {
    status = t.rich("shadows.early", { heap: asked });
  } else if (next === undefined && asked === undefined) {
    status = t.rich("shadows.done", { count: found, last: SIEVED });
  }

  return (
    <Frame
      goal={t.rich(next === undefined ? "shadows.explore" : "shadows.goal")}
      status={status}
      undo={{ possible: found > 1, run: () => advance(found - 1) }}
      actions={
        <Button inactive={next === undefined} onClick={() => advance(COLD.length)}>
          {t("shadows.finish")}
        </Button>
      }
    >
      <svg className={styles.line} viewBox={`-0.6 -11 ${SIEVED + 1.2} 12`} aria-hidden="true">
        {cold.map((from) => (
          <Arcs key={from} from={from} lit={(heap) => lit(from, heap)} />
        ))}
        {HEAPS.map((heap) =>
          cold.includes(heap) ? (
            <rect key={heap} x={heap - 0.4} y={0.1} width={0.8} height={0.8} rx={0.1} />
          ) : (
            <circle
              key={heap}
              cx={heap}
              cy={0.5}
              r={casters(heap).length > 0 ? 0.33 : 0.12}
              data-hot={casters(heap).length > 0 || undefined}
            />
          ),
        )}
      </svg>
      <div className={styles.grid} role="group" aria-label={t("shadows.board")} onKeyDown={walk}>
        {HEAPS.map((heap) => {
          const over = casters(heap);
          const from = over.find((lower) => lit(lower, heap));
          const state = cold.includes(heap) ? "cold" : over.length > 0 ? "hot" : "open";
          return (
            <button
              key={heap}
              type="button"
              tabIndex={heap === cursor ? 0 : -1}
              aria-label={
                from === undefined
                  ? t(`heap.${state}`, { heap })
                  : t("heap.lit", { heap, take: heap - from, caster: from })
              }
              data-state={state}
              data-lit={from !== undefined || undefined}
              style={{ "--far": from === undefined ? 0 : heap - from } as CSSProperties}
              onFocus={() => setCursor(heap)}
              onClick={() => pick(heap)}
            >
              <Verdict
                outcome={({ cold: "P", hot: "N", open: undefined } as const)[state]}
                current={heap === (caster ?? source)}
              >
                {heap}
              </Verdict>{" "}
              <small key={from}>{from !== undefined && `+${heap - from}`}</small>
            </button>
          );
        })}
      </div>
    </Frame>
  );
}
