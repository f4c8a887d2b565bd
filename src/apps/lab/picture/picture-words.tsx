import type { ReactNode } from "react";
import type { Claim } from "@/solver/lab/claim";
import type { Survey } from "@/solver/lab/survey";
import { ABSENT, type Quantity, outcomeOf } from "@/solver/lab/worth";
import { keepTogether } from "@/text/phrase";
import type { Speaker } from "@/text/speaker";
import type { LabText } from "../text";
import type { Spot } from "./use-spots";

const LISTED = 5;

export function claimInWords(t: Speaker<"lab">, { formula, where = "" }: Claim): string {
  return where.trim() === "" ? formula : t("where.claim", { formula, where });
}

export function periodInWords(
  t: LabText,
  { period: found, failsAt }: Survey,
  to: number,
): ReactNode {
  if (found === undefined) return t("period.none", { to });
  const { period, from, proved } = found;
  if (failsAt !== undefined) {
    return (
      <>
        {t.rich(period === 1 ? "period.seemsConstant" : "period.seems", { period, from })}{" "}
        {t.rich("period.breaks", { heap: failsAt })}
      </>
    );
  }
  return (
    <>
      {t.rich(period === 1 ? "period.constant" : "period", { period, from })}{" "}
      {t.rich(proved ? "period.proved" : "period.seen", { to })}
    </>
  );
}

/** The first few losing positions of a map. */
export function lossesInWords(t: LabText, spots: readonly Spot[]): string {
  const losses = spots.filter(({ worth }) => worth === 0);
  const heaps = losses.slice(0, LISTED).map((spot) => keepTogether(`(${spot.heaps.join(", ")})`));
  const count = losses.length - heaps.length;
  return t(count > 0 ? "losing.many" : heaps.length > 0 ? "losing" : "losing.none", {
    heaps,
    count,
  });
}

export function spotInWords(t: LabText, shows: Quantity, spot: Spot): ReactNode {
  const { heaps, worth = ABSENT, wrong } = spot;
  const kind = worth === ABSENT ? "absent" : shows === "grundy" ? shows : outcomeOf(worth);
  return (
    <>
      {t.rich(`at.${kind}`, { heaps, value: worth })} {wrong && t("at.wrong")}
    </>
  );
}
