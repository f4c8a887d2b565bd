import type { ReactElement } from "react";
import type { Whole } from "@/solver/input/fields";
import { LIMITS } from "@/solver/limits";
import { nimSum } from "@/solver/nim-sum";
import type { Play } from "@/solver/ruleset";
import type { AnyRows } from "@/text/rows-words";
import { BitColumns } from "@/kit/charts/BitColumns";
import { textHook } from "@/kit/frame/text";

const useText = textHook("play");

export interface WorkingProps {
  readonly position: AnyRows<Whole>;
  readonly play: Play;
}

/** A table of digits for numbers past this would be too wide to read. */
const LARGEST_TABULATED = 2 ** 40;

export function Working({ position: { heaps }, play }: WorkingProps): ReactElement {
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
