import { sum } from "d3-array";
import type { CSSProperties, ReactElement } from "react";
import { signed } from "@/text/points";
import { Stick } from "@/kit/boards/Stick";
import styles from "./Lane.module.css";
import { bandOf, bandsOf } from "./bands";
import { type Runner, totalsOf } from "./game";
import { useText } from "./text";

interface Props {
  readonly runner: Runner;
  readonly heap: number;
  /** The moves made so far. */
  readonly takes: readonly number[];
  /** Marks its lead as the better one. */
  readonly ahead: boolean;
}

/** A heap whose sticks slide up to the runner, or down to the rival, as they are taken. */
export function Lane({ runner, heap, takes, ahead }: Props): ReactElement {
  const t = useText();
  const [own, rival] = totalsOf(takes);
  const name = t(`race.${runner}`);
  return (
    <div className={styles.lane} style={{ "--heap": heap } as CSSProperties}>
      <p className={styles.head}>
        <span>
          <b>{name}</b> {t(`race.${runner}.how`)}
        </span>
        <b className={styles.lead} data-ahead={ahead || undefined}>
          {t("race.lead", { lead: signed(own - rival) })}
        </b>
      </p>
      <div
        className={styles.field}
        role="img"
        aria-label={t("race.lane", { name, own, rival, left: heap - own - rival })}
      >
        <span className={styles.total} data-band="runner">
          <b>{own}</b> {name}
        </span>
        <span className={styles.total} data-band="rival">
          <b>{rival}</b> {t("race.rival")}
        </span>
        <div className={styles.sticks}>
          {takes.map((take, turn) => (
            <span
              key={turn}
              className={styles.take}
              data-band={bandOf(turn)}
              style={{ "--from": sum(takes.slice(0, turn)), "--take": take } as CSSProperties}
            >
              <b>{take}</b>
            </span>
          ))}
          {bandsOf(heap, takes).map((band, index) => (
            <span key={index} className={styles.place} data-band={band}>
              <Stick seed={index} />
            </span>
          ))}
        </div>
      </div>
    </div>
  );
}
