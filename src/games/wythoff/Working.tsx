import type { ReactElement } from "react";
import { squareOf } from "@/solver/games/wythoff/rules";
import { safeOptions } from "@/solver/games/wythoff/sieve";
import type { Blocked } from "@/solver/games/wythoff/turns";
import type { Play } from "@/solver/ruleset";
import { partnerOf, safePair } from "@/solver/games/wythoff/theorem";
import { useText } from "./text";
import { allNamed, named } from "./words";

/** Why a position has its verdict: the losing squares on its lines. */
export function Working({ position, play }: { position: Blocked; play: Play }): ReactElement {
  const t = useText();
  const { heaps, blocks, forbidden } = position;
  if (blocks === 0) {
    const [x = 0n, y = 0n] = heaps.map(BigInt);
    const gap = x < y ? y - x : x - y;
    return (
      <p style={{ overflowWrap: "anywhere" }}>
        {t.rich("working.pair", { gap, pair: named(safePair(gap, play)) })}{" "}
        {t.rich("working.partner", { heap: x, pair: named([x, partnerOf(x, play)]) })}{" "}
        {gap > 0 && t.rich("working.partner", { heap: y, pair: named([partnerOf(y, play), y]) })}
      </p>
    );
  }
  const safe = safeOptions(squareOf(position), blocks, play);
  const seen = { square: named(heaps), count: safe.length, squares: allNamed(safe) };
  return (
    <p>
      {t.rich(safe.length > 0 ? "working.safe" : "working.none", seen)}{" "}
      {forbidden === undefined
        ? t("working.toForbid", { blocks })
        : forbidden.length > 0 && t("working.forbidden", { crosses: allNamed(forbidden) })}
    </p>
  );
}
