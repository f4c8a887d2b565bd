import { sum } from "d3-array";
import type { ReactElement } from "react";
import { type Runner, totalsOf } from "@/solver/games/scoring-octal/race";
import { signed } from "@/text/points";
import { Stick } from "@/kit/boards/Stick";
import { Box } from "@/kit/layout/Box";
import { Cluster, Note, Stack, Token } from "@/kit/layout/layout";
import { Path } from "@/kit/plot/Path";
import { Plot } from "@/kit/plot/Plot";
import { Label, Svg } from "@/kit/plot/layers";
import { lines } from "@/kit/plot/shapes";
import styles from "./Lane.module.css";
import { bandOf, bandsOf } from "./bands";
import { useText } from "./text";

interface Props {
  readonly runner: Runner;
  readonly heap: number;
  /** The moves made so far. */
  readonly takes: readonly number[];
  /** Marks its lead as the better one. */
  readonly ahead: boolean;
}

/** It stays where a move's sticks stood, and opens towards whoever took them. */
function Bracket({ from, take, band }: Record<"from" | "take" | "band", number>): ReactElement {
  const [left, right, tip, back] = [from + 0.1, from + take - 0.1, 0.42 * band, 0.3 * band];
  const d = lines([
    [
      [left, tip],
      [left, back],
      [right, back],
      [right, tip],
    ],
  ]);
  return (
    <>
      <Svg data-motion="appear">
        <Path d={d} stroke="faint" width={1} />
      </Svg>
      <Label at={[from + take / 2, 0]} motion="appear">
        {take}
      </Label>
    </>
  );
}

/** A heap whose sticks slide up to the runner, or down to the rival, as they are taken. */
export function Lane({ runner, heap, takes, ahead }: Props): ReactElement {
  const t = useText();
  const [own, rival] = totalsOf(takes);
  const name = t(`race.${runner}`);
  return (
    <Stack gap={1}>
      <Cluster justify="space-between" nowrap>
        <Note size="m">
          <b>{name}</b> {t(`race.${runner}.how`)}
        </Note>
        <Token as="b" look={ahead && "N"} pad={[0, 2]}>
          {t("race.lead", { lead: signed(t, own - rival) })}
        </Token>
      </Cluster>
      <div className={styles.field}>
        <Plot
          label={t("race.lane", { name, own, rival, left: heap - own - rival })}
          x={{ domain: [0, heap] }}
          y={{ domain: [1.5, -1.5] }}
          width={`${heap} * 2.5rem`}
          height="calc(3 * var(--band))"
        >
          {takes.map((take, turn) => (
            <Bracket key={turn} from={sum(takes.slice(0, turn))} take={take} band={bandOf(turn)} />
          ))}
          {bandsOf(heap, takes).map((side, index) => (
            <Label key={index} at={[index + 0.5, 0]} className={styles.stick} vars={{ side }}>
              <Stick seed={index} />
            </Label>
          ))}
        </Plot>
        <div className={styles.totals} aria-hidden="true">
          {[own, rival].map((total, seat) => (
            <div key={seat}>
              <Box as="b" size="xl">
                {total}
              </Box>
              <Note size="xs">{seat === 0 ? name : t("race.rival")}</Note>
            </div>
          ))}
        </div>
      </div>
    </Stack>
  );
}
