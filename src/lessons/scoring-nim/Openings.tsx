import type { ReactElement } from "react";
import { equal } from "@/solver/decimal";
import { lineOfPlay } from "@/solver/payoff";
import { points, signed } from "@/text/points";
import { Frame } from "@/kit/frame/Frame";
import { Cluster, Note, Stack, Tiles } from "@/kit/layout/layout";
import { useWords } from "@/match/words";
import scoringNimWords from "@/games/scoring-nim/words";
import { Scoreboard } from "@/games/families/scoring/Scoreboard";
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
  const leads = LINES.map(({ lead }) => points(t, lead));
  return (
    <Frame
      goal={t("openings.goal", { heaps: START.heaps })}
      status={t("openings.status", { bonus: START.bonus, leads })}
      onReset={false}
    >
      <Tiles as="ul" columns={[LINES.length, 1]} gap={4} vars={{ name: "2.5rem" }}>
        {LINES.map(({ name, lead, moves }) => (
          <Stack as="li" key={name} gap={2}>
            <Cluster justify="space-between" align="end" pad={[0, 3]} nowrap>
              <div>
                <b>{t(`openings.${name}`)}</b> <Note>{words.move(OPENINGS[name], START)}</Note>
              </div>
              <b>{t("openings.lead", { lead: signed(t, lead) })}</b>
            </Cluster>
            <Scoreboard
              game={GAME}
              start={START}
              moves={moves}
              names={[t("openings.you"), t("openings.rival")]}
              outlined={equal(lead, GAME.scores.payoff(START))}
            />
          </Stack>
        ))}
      </Tiles>
    </Frame>
  );
}
