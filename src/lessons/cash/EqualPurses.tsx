import { range } from "d3-array";
import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Verdict } from "@/kit/charts/Verdict";
import { useField } from "@/kit/frame/use-field";
import { CashBoard } from "@/games/cash/CashBoard";
import CashMatch, { CashStanding } from "@/games/cash/Match";
import { useMatch } from "@/match/use-match";
import { Choices } from "@/kit/controls/Choices";
import { Note, Stack } from "@/kit/layout/layout";
import { FOURTEEN, game, outcomeAt, positionAt } from "./game";
import { useText } from "./text";

const [LEAST, RICHEST] = [1, FOURTEEN];

/** The verdict on 14 sticks for every pair of equal purses, each of them playable. */
export function EqualPurses(): ReactElement {
  const t = useText();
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
        <Stack>
          <Note align="center" aria-hidden="true">
            {t("equal.coins")}
          </Note>
          <Choices
            label={t("equal.coins")}
            options={range(LEAST, RICHEST + 1)}
            value={purse}
            onChange={setPurse}
            columns={[14, 7]}
            tile="2.75rem"
          >
            {(coins) => <Verdict outcome={outcomeAt(FOURTEEN, coins, coins)}>{coins}</Verdict>}
          </Choices>
          <CashBoard input={input} match={match} />
        </Stack>
      )}
    </CashMatch>
  );
}
