import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { losingDiagonals, weightOf, weightedOutcome } from "@/solver/games/weighted/theorem";
import { GridMap, type Mark } from "@/kit/charts/GridMap";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useFields } from "@/kit/frame/use-field";
import { useText as useStonesText } from "@/games/weighted/text";
import { handfulInWords } from "@/games/weighted/words";
import { PileCard } from "./PileCard";
import cards from "./PileCard.module.css";
import styles from "./StonesMap.module.css";
import { STONES, pileOf } from "./games";
import { useText } from "./text";

const [MOST_HEAVY, MOST_LIGHT] = [15, 19];
const LEVELS = [1, 2, 3, 4];

/** Each is centred on its cell. */
const LABELS = [
  { text: "A: 2⁵ − 1", x: 11, y: 15 },
  { text: "C: 2⁵ − 3", x: 10, y: 3 },
  { text: "B: 2⁵ − 2", x: 12, y: 0 },
  { text: "A: 2⁴ − 1", x: 4, y: 13 },
];

function markAt(heavy: number, light: number): Mark {
  const outcome = weightedOutcome(heavy, light);
  return outcome === "P" ? { outcome, text: weightOf(heavy, light) } : { outcome };
}

function point(weight: number, light: number): string {
  return `${(weight - light) / 2} ${-light}`;
}

/** A level's losing piles from top to bottom, and the straight line that they leave. */
function trail(level: number): { bent: string; straight: string } {
  const diagonals = losingDiagonals(level).sort((a, b) => b.most - a.most);
  const corners = diagonals.flatMap(({ weight, fewest, most }) => [
    point(weight, Math.min(most, MOST_LIGHT)),
    point(weight, fewest),
  ]);
  const { weight = 0, fewest = 0 } = diagonals[0] ?? {};
  return {
    bent: `M${corners.join("L")}`,
    straight: `M${point(weight, fewest)}L${point(weight, 1)}`,
  };
}

const TRAILS = LEVELS.map(trail);

/** Every pile at once, beside the stones of the one under the cursor. */
export function StonesMap(): ReactElement {
  const t = useText();
  const stones = useStonesText();
  const [{ heavy, light }, set] = useFields({
    heavy: { field: wholeField(0, MOST_HEAVY), initial: 5 },
    light: { field: wholeField(0, MOST_LIGHT), initial: 5 },
  });
  const pile = pileOf(heavy, light);
  const [move] = STONES.winningMoves(pile, 1);
  const values = { heavy, light, weight: weightOf(heavy, light) };
  return (
    <Frame
      goal={t.rich("map.goal")}
      status={
        <LongStatus>
          {move
            ? t.rich("map.N", { ...values, what: handfulInWords(stones, move) })
            : t.rich("map.P", values)}
        </LongStatus>
      }
    >
      <div className={cards.beside}>
        <div className={styles.map}>
          <GridMap
            label={t("map.title")}
            x={{ label: t("map.heavy"), most: MOST_HEAVY }}
            y={{ label: t("map.light"), most: MOST_LIGHT }}
            markAt={markAt}
            cursor={{ x: heavy, y: light }}
            onCursor={({ x, y }) => set({ heavy: x, light: y })}
            under={
              <>
                <path className={styles.bent} d={TRAILS.map(({ bent }) => bent).join("")} />
                <path
                  className={styles.straight}
                  d={TRAILS.map(({ straight }) => straight).join("")}
                />
              </>
            }
          >
            {LABELS.map(({ text, x, y }) => (
              <g key={text} className={styles.label} transform={`translate(${x} ${-y})`}>
                <rect x={-1.5} y={-0.5} width={3} height={1} />
                <text>{text}</text>
              </g>
            ))}
            {move && (
              <g className={styles.move}>
                <path d={`M${heavy} ${-light}l${-move.heavy} ${move.light}`} />
                <rect
                  x={heavy - move.heavy - 0.5}
                  y={move.light - light - 0.5}
                  width={1}
                  height={1}
                  rx={0.12}
                />
              </g>
            )}
          </GridMap>
        </div>
        <div className={styles.pile}>
          <PileCard pile={pile} />
        </div>
      </div>
    </Frame>
  );
}
