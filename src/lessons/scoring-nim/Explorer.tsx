import { range } from "d3-array";
import { type ReactElement, type ReactNode, memo, useMemo } from "react";
import { decimal } from "@/solver/decimal";
import { resultOf } from "@/solver/result";
import { zigzagOf } from "@/solver/games/scoring-nim/zigzag";
import { points, signed } from "@/text/points";
import { capitalised } from "@/text/words";
import { Stick } from "@/kit/boards/Stick";
import { Frame } from "@/kit/frame/Frame";
import { useGoal } from "@/kit/frame/use-goal";
import { useWords } from "@/match/words";
import scoringNimWords from "@/games/scoring-nim/words";
import { Dial } from "./Dial";
import styles from "./Explorer.module.css";
import { Plot } from "./Plot";
import plot from "./Plot.module.css";
import { rowsAt } from "./game";
import { useText } from "./text";
import { useBonus } from "./use-bonus";
import { useTraced } from "./use-traced";
import { across, lanesOf, viewOf } from "./view";

interface TakenProps {
  readonly heaps: readonly number[];
  readonly row: number;
  readonly take: number;
}

/** The rows in one line, with a move's sticks picked out. */
const Taken = memo(function Taken({ heaps, row, take }: TakenProps): ReactElement {
  return (
    <span className={styles.taken} aria-hidden="true">
      {heaps.map((heap, line) => {
        const left = line === row ? heap - take : heap;
        return (
          <span key={line}>
            {range(left).map((index) => (
              <Stick key={index} />
            ))}
            {left < heap && (
              <mark>
                {range(take).map((index) => (
                  <Stick key={index} />
                ))}
              </mark>
            )}
          </span>
        );
      })}
    </span>
  );
});

interface Props {
  readonly heaps: readonly number[];
  readonly goal: ReactNode;
  /** Whether this bonus shows what the figure is about, which opens the prose that waits for it. */
  readonly shows: (bonus: number) => boolean;
  /** The larger drawing, which names the games at its two ends. */
  readonly grand?: boolean;
  readonly controls?: ReactNode;
}

/** A position's payoff for every bonus, a handle that runs along it, and a lane for each best move. */
export function Explorer({ heaps, goal, shows, grand, controls }: Props): ReactElement {
  const t = useText();
  const words = useWords(scoringNimWords);
  const { zigzag, view, lanes, openings } = useMemo(() => {
    const whole = zigzagOf(heaps);
    // Equal rows offer the same moves, so the last of them stands for all.
    const found = lanesOf(whole).filter(
      ({ move }) => !heaps.slice(move.row + 1).includes(heaps[move.row] ?? 0),
    );
    return { zigzag: whole, view: viewOf(whole), lanes: found, openings: found.map((l) => l.move) };
  }, [heaps]);
  const dialled = useBonus(0, view.reach);
  const bonus = dialled.value;
  useGoal(shows(bonus));
  const traced = useTraced(view, bonus);

  const position = rowsAt(heaps, bonus);
  const payoff = zigzag.at(bonus) + 0;
  const result = resultOf(decimal(payoff));
  const best = zigzag.bestAt(bonus);
  const boldest = best.at(-1);
  const said = { bonus: points(bonus), lead: points(Math.abs(payoff)) };
  const left = `${across(view, bonus)}%`;

  return (
    <Frame
      goal={goal}
      controls={controls}
      status={
        <>
          {t.rich(`now.${result}`, said)}{" "}
          {boldest &&
            t.rich(best.length > 1 ? "now.tied" : "now.best", {
              count: best.length,
              move: words.move(boldest, position),
            })}
        </>
      }
    >
      <div className={[plot.margins, styles.explorer].join(" ")} data-grand={grand}>
        {grand && (
          <p className={styles.regimes}>
            <span>{t("plot.misere")}</span>
            <span>{t("plot.greedy")}</span>
            <span>{t("plot.normal")}</span>
          </p>
        )}
        <Dial zigzag={zigzag} view={view} bonus={dialled}>
          <Plot zigzag={zigzag} view={view} openings={openings} traced={traced} />
        </Dial>
        <ul className={styles.lanes} aria-label={t("lanes")}>
          {lanes.map(({ move, spans }) => (
            <li key={`${move.row}-${move.take}`} data-best={best.includes(move) || undefined}>
              <span className={styles.name}>
                <Taken heaps={heaps} {...move} />
                <span>{capitalised(words.move(move, position))}</span>
                <b>{signed(zigzag.at(bonus, move))}</b>
              </span>
              <span className={styles.track}>
                <span className={plot.traced} style={traced}>
                  {spans.map(([from, to]) => (
                    <span
                      key={from}
                      style={{
                        left: `${across(view, from)}%`,
                        right: `${100 - across(view, to)}%`,
                      }}
                    />
                  ))}
                </span>
                <i style={{ left }} />
              </span>
            </li>
          ))}
        </ul>
      </div>
    </Frame>
  );
}
