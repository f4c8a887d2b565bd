import type { ReactElement, ReactNode } from "react";
import { decimal } from "@/solver/decimal";
import { resultOf } from "@/solver/result";
import type { Zigzag } from "@/solver/games/scoring-nim/zigzag";
import { points } from "@/text/points";
import { useLive } from "@/kit/frame/use-live";
import { Token } from "@/kit/layout/layout";
import { percent } from "@/kit/plot/scales";
import styles from "./Explorer.module.css";
import { useText } from "./text";
import { type Bonus, useBonusDrag } from "./use-bonus";
import type { View } from "./view";

interface Props {
  readonly zigzag: Zigzag;
  readonly view: View;
  readonly bonus: Bonus;
  /** The plot. */
  readonly children: ReactNode;
}

/** The handle and its payoff, over a plot. Only this is drawn before a drag's next frame. */
export function Dial({ zigzag, view, bonus, children }: Props): ReactElement {
  const t = useText();
  const live = useLive();
  const { at, area, handle } = useBonusDrag(bonus);
  const payoff = zigzag.at(at) + 0;
  const result = resultOf(decimal(payoff));
  const said = { bonus: points(t, at), payoff: points(t, payoff) };
  return (
    <div className={styles.area} data-live={live || undefined} {...area}>
      {children}
      <div className={styles.cursor} style={{ left: percent(view.across(at)) }}>
        <Token
          as="b"
          look={result === "draw" ? "unknown" : result}
          style={{ top: percent(view.down(payoff)) }}
        >
          {said.payoff}
        </Token>
        <div
          {...handle}
          className={styles.handle}
          tabIndex={live ? 0 : undefined}
          aria-disabled={!live || undefined}
          aria-label={t("bonus")}
          aria-valuetext={t("bonus.spoken", said)}
        >
          {said.bonus}
          <small>{t("bonus.short")}</small>
        </div>
      </div>
    </div>
  );
}
