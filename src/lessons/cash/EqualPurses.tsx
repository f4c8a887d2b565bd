import { range } from "d3-array";
import { type ReactElement, useId } from "react";
import { wholeField } from "@/solver/input/fields";
import { Verdict } from "@/kit/charts/Verdict";
import { useField } from "@/kit/frame/use-field";
import { CashBoard } from "@/games/cash/CashBoard";
import CashMatch, { CashStanding } from "@/games/cash/Match";
import { useMatch } from "@/match/use-match";
import styles from "./EqualPurses.module.css";
import { FOURTEEN, game, outcomeAt, positionAt } from "./game";
import { useText } from "./text";

const [LEAST, RICHEST] = [1, FOURTEEN];

/** The verdict on 14 sticks for every pair of equal purses, each of them playable. */
export function EqualPurses(): ReactElement {
  const t = useText();
  const name = useId();
  const [purse, setPurse] = useField("coins", wholeField(LEAST, RICHEST), 9, "setup");
  const match = useMatch(game, positionAt(FOURTEEN, purse, purse));
  return (
    <CashMatch
      match={match}
      status={
        <>
          {match.moves.length === 0 &&
            t.rich(`equal.${outcomeAt(FOURTEEN, purse, purse)}`, { purse })}{" "}
          <CashStanding match={match} />
        </>
      }
    >
      {(input) => (
        <>
          <div className={styles.strip} role="radiogroup" aria-labelledby={name}>
            <span id={name}>{t("equal.coins")}</span>
            {range(LEAST, RICHEST + 1).map((coins) => (
              <label key={coins}>
                <input
                  type="radio"
                  name={name}
                  autoComplete="off"
                  checked={coins === purse}
                  onChange={() => setPurse(coins)}
                />
                <Verdict outcome={outcomeAt(FOURTEEN, coins, coins)}>{coins}</Verdict>
              </label>
            ))}
          </div>
          <CashBoard input={input} match={match} />
        </>
      )}
    </CashMatch>
  );
}
