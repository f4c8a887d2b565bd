import type { ReactElement } from "react";
import { groupsOf } from "@/solver/games/one-row/rules";
import type { Whole } from "@/solver/input/fields";
import { LIMITS } from "@/solver/limits";
import { nimSum } from "@/solver/nim-sum";
import type { Play } from "@/solver/ruleset";
import { BitColumns } from "@/kit/charts/BitColumns";
import type { AnyRows } from "@/match/rows-words";
import styles from "./Play.module.css";
import { useText } from "./text";

export interface WorkingProps {
  readonly position: AnyRows<Whole>;
  readonly play: Play;
}

/** A table of digits for numbers past this would be too wide to read. */
const LARGEST_TABULATED = 2 ** 40;

export function NimWorking({ position: { heaps }, play }: WorkingProps): ReactElement {
  const t = useText();
  const fits = heaps.length <= LIMITS.drawnRows && heaps.every((heap) => heap < LARGEST_TABULATED);
  const onlySingles = play === "misere" && heaps.every((heap) => heap <= 1);
  return onlySingles ? (
    <p>{t.rich("working.singles", { count: heaps.filter((heap) => heap > 0).length })}</p>
  ) : (
    <>
      {fits && <BitColumns heaps={heaps} />}
      <p>{t.rich(`working.${play}`, { sum: nimSum(heaps) })}</p>
    </>
  );
}

export function OneRowWorking({ position: { heaps, max = 1 }, play }: WorkingProps): ReactElement {
  const t = useText();
  const rows = groupsOf({ heaps, max });
  const remainders = rows.map(({ remainder }) => remainder);
  return (
    <>
      <p>{t("working.groups", { size: rows[0]?.size ?? 0 })}</p>
      <ul className={styles.list}>
        {rows.slice(0, LIMITS.drawnRows).map((row, index) => (
          <li key={index}>{t.rich("working.division", { heap: heaps[index] ?? 0, ...row })}</li>
        ))}
      </ul>
      {rows.length === 1 ? (
        <p>{t.rich(`working.remainder.${play}`)}</p>
      ) : (
        <>
          <p>{t("working.remainders")}</p>
          <NimWorking position={{ heaps: remainders }} play={play} />
        </>
      )}
    </>
  );
}
