import type { ReactElement } from "react";
import { FRIEND } from "@/state/friend/letter";
import { Fieldset } from "@/kit/frame/Fieldset";
import { useScope } from "@/kit/frame/scope";
import { useFigureText } from "@/kit/frame/text";
import { EndingSwitch, FirstSwitch, OpponentSwitch } from "@/match/MatchSwitches";
import { useFirst, useOpponent } from "@/match/use-match";
import type { GameDefinition } from "@/games/define-game";
import styles from "./Play.module.css";
import { PositionForm } from "./PositionForm";
import { useFieldLabel } from "./use-field-label";
import { useText } from "./text";
import type { Query } from "./use-query";

/** The form of a /play/ page: a box for each of the ruleset's fields, and the match's switches. */
export function Setup({
  definition,
  query,
}: {
  definition: GameDefinition;
  query: Query;
}): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const [first, setFirst] = useFirst();
  const [opponent, setOpponent] = useOpponent();
  const labelOf = useFieldLabel(definition.anySize.id);
  const { id } = useScope();
  // On a phone the board is above the form, and often off the screen by now.
  const showBoard = (): void => {
    requestAnimationFrame(() => document.getElementById(id)?.scrollIntoView({ block: "nearest" }));
  };
  return (
    <Fieldset className={styles.setup}>
      <legend className="kicker">{t("setup")}</legend>
      <PositionForm query={query} labelOf={labelOf} onSet={showBoard} />
      {!definition.anySize.scoredGame && (
        <EndingSwitch
          value={query.play}
          stuck={!definition.rules.takesFreely}
          onChange={query.setPlay}
        />
      )}
      <OpponentSwitch value={opponent} onChange={setOpponent} />
      {opponent !== "friend" && <FirstSwitch value={first} onChange={setFirst} />}
      <a id={FRIEND.slice(1)} className={styles.elsewhere} href={FRIEND}>
        {shared("elsewhere")}
      </a>
    </Fieldset>
  );
}
