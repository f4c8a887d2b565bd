import { range } from "d3-array";
import type { ReactElement } from "react";
import { oppositesOf } from "@/solver/games/circular/opposites";
import { withMinus } from "@/text/phrase";
import { Cluster, Note, Stack, Token } from "@/kit/layout/layout";
import { Plot } from "@/kit/plot/Plot";
import { Label } from "@/kit/plot/layers";
import { Bars, Line } from "@/kit/plot/marks";
import type { Point } from "@/kit/plot/scales";
import styles from "./Differences.module.css";
import { useText } from "./text";

interface Props {
  readonly heaps: readonly number[];
  /** How far each line runs on either side of 0. */
  readonly reach: number;
}

/** Each difference as a bead on its own number line, so that agreeing is standing in a column. */
export function Differences({ heaps, reach }: Props): ReactElement {
  const t = useText();
  const pairs = oppositesOf(heaps);
  const agree = new Set(pairs.map(({ difference }) => difference)).size === 1;
  const notches = range(-reach, reach + 1).map((at): Point => [at, at === 0 ? 3 : 1]);
  return (
    <Stack as="ul" className={styles.lines} data-agree={agree}>
      {pairs.map(({ one, other, difference }, line) => (
        <li key={one}>
          <Cluster justify="space-between" aria-hidden="true">
            <Note>{t("differences.lower", { heap: one.toUpperCase() })}</Note>
            <var>{`${one} − ${other}`}</var>
            <Note>{t("differences.raise", { heap: other.toUpperCase() })}</Note>
          </Cluster>
          <Plot
            label={t("differences.is", { one, other, difference: withMinus(difference) })}
            x={{
              domain: [-reach, reach],
              ticks: line === pairs.length - 1 ? [-reach, 0, reach] : undefined,
            }}
            y={{ domain: [-4, 4] }}
            height="var(--token)"
            pad={[0, 4]}
          >
            <Line points={notches.map(([at]) => [at, 0])} stroke="faint" width={1} />
            <Bars points={notches} base={(at) => (at === 0 ? -3 : -1)} breadth={0} stroke="faint" />
            <Label className={styles.bead} at={[difference, 0]}>
              <Token as="b" look={agree ? "P" : "N"}>
                {withMinus(difference)}
              </Token>
            </Label>
          </Plot>
        </li>
      ))}
    </Stack>
  );
}
