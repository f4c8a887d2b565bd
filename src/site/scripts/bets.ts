import { $progress } from "@/state/progress";
import { all, t } from "./dom";

/** Tells the reader how each bet from the first lesson came out. */
export function settleBets(): void {
  $progress.subscribe(({ bets }) => {
    for (const line of all("[data-bet]")) {
      const choice = bets[line.dataset.bet ?? ""];
      const result = choice === line.dataset.right ? "won" : "lost";
      line.textContent =
        choice === "first" || choice === "second" ? t(`bet.${choice}.${result}`) : t("bet.none");
    }
  });
}
