import { type ReactElement, type ReactNode, memo, useMemo } from "react";
import type { Take } from "@/solver/rows";
import { decimal } from "@/solver/decimal";
import { resultOf } from "@/solver/result";
import { zigzagOf } from "@/solver/games/scoring-nim/zigzag";
import { points, signed } from "@/text/points";
import { capitalised } from "@/text/words";
import { Frame } from "@/kit/frame/Frame";
import { useGoal } from "@/kit/frame/use-goal";
import { Sticks } from "@/kit/boards/Sticks";
import { Box } from "@/kit/layout/Box";
import { Cluster, Stack } from "@/kit/layout/layout";
import { percent } from "@/kit/plot/scales";
import { useWords } from "@/match/words";
import scoringNimWords from "@/games/scoring-nim/words";
import { Dial } from "./Dial";
import styles from "./Explorer.module.css";
import { PayoffPlot } from "./PayoffPlot";
import { rowsAt } from "./game";
import { useText } from "./text";
import { useBonus } from "./use-bonus";
import { useTraced } from "./use-traced";
import { lanesOf, viewOf } from "./view";

/** The rows in one line, with a move's sticks picked out. */
const Taken = memo(function Taken({ heaps, row, take }: Take & Pick<Props, "heaps">): ReactElement {
  return (
    <Cluster className={styles.taken} justify="start" gap={[0, 2]} pad={[0, 1]} aria-hidden="true">
      {heaps.map((heap, line) => (
        <Cluster key={line} gap={1} nowrap>
          {(line !== row || take < heap) && <Sticks heaps={[line === row ? heap - take : heap]} />}
          {line === row && (
            <mark>
              <Sticks heaps={[take]} />
            </mark>
          )}
        </Cluster>
      ))}
    </Cluster>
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
  const said = { bonus: points(t, bonus), lead: points(t, Math.abs(payoff)) };
  const left = percent(view.across(bonus));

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
      <Box className={styles.explorer} width={grand ? undefined : "30rem"} data-grand={grand}>
        {grand && (
          <p className={styles.regimes}>
            <span>{t("plot.misere")}</span>
            <span>{t("plot.greedy")}</span>
            <span>{t("plot.normal")}</span>
          </p>
        )}
        <Dial zigzag={zigzag} view={view} bonus={dialled}>
          <PayoffPlot zigzag={zigzag} view={view} openings={openings} traced={traced} />
        </Dial>
        <Stack as="ul" gap={2} aria-label={t("lanes")}>
          {lanes.map(({ move, spans }, index) => (
            <li key={index} className={styles.lane} data-best={best.includes(move) || undefined}>
              <Cluster justify="start" gap={[0, 2]}>
                <Taken heaps={heaps} {...move} />
                <span>{capitalised(words.move(move, position))}</span>
                <b>{signed(t, zigzag.at(bonus, move))}</b>
              </Cluster>
              <div className={styles.track}>
                <div className={styles.traced} style={traced}>
                  {spans.map(([from, to]) => (
                    <i
                      key={from}
                      style={{
                        left: percent(view.across(from)),
                        right: percent(100 - view.across(to)),
                      }}
                    />
                  ))}
                </div>
                <i style={{ left }} />
              </div>
            </li>
          ))}
        </Stack>
      </Box>
    </Frame>
  );
}
