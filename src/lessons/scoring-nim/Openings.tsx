import type { ReactElement } from "react";
import { equal } from "@/solver/decimal";
import { lineOfPlay } from "@/solver/payoff";
import { points, signed } from "@/text/points";
import { Frame } from "@/kit/frame/Frame";
import { useWords } from "@/match/words";
import scoringNimWords from "@/games/scoring-nim/words";
import { Scoreboard } from "@/games/families/scoring/Scoreboard";
import styles from "./Openings.module.css";
import { GAME, OPENINGS, START } from "./game";
import { useText } from "./text";

const LINES = (["greedy", "nim", "other"] as const).map((name) => ({
  name,
  lead: GAME.scores.payoffOf(START, OPENINGS[name]),
  moves: lineOfPlay(GAME, START, (_, turn) => (turn === 0 ? OPENINGS[name] : undefined)),
}));

/** The puzzle's three openings, each played to its end. */
export function Openings(): ReactElement {
  const t = useText();
  const words = useWords(scoringNimWords);
  const leads = LINES.map(({ lead }) => points(lead));
  return (
    <Frame
      goal={t("openings.goal", { heaps: START.heaps })}
      status={t("openings.status", { bonus: START.bonus, leads })}
      onReset={false}
    >
      <ul className={styles.openings}>
        {LINES.map(({ name, lead, moves }) => (
          <li key={name} data-best={equal(lead, GAME.scores.payoff(START)) || undefined}>
            <p>
              <span>
                <b>{t(`openings.${name}`)}</b> {words.move(OPENINGS[name], START)}
              </span>
              <b>{t("openings.lead", { lead: signed(lead) })}</b>
            </p>
            <Scoreboard
              game={GAME}
              start={START}
              moves={moves}
              names={[t("openings.you"), t("openings.rival")]}
            />
          </li>
        ))}
      </ul>
    </Frame>
  );
}
