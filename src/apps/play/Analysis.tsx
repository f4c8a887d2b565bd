import type { ReactElement, ReactNode } from "react";
import { forecast, signed } from "@/text/points";
import type { Player } from "@/text/words";
import { JobStatus } from "@/kit/worker/JobStatus";
import { useWords } from "@/match/words";
import type { Match } from "@/match/use-match";
import type { GameDefinition } from "@/games/define-game";
import { MoveButton } from "./MoveButton";
import styles from "./Play.module.css";
import { useText } from "./text";
import { useFindings } from "./use-findings";

interface Props {
  readonly match: Match<object, unknown>;
  readonly mover: Player;
  readonly definition: GameDefinition;
}

/** The verdict on the position in play, its working, and every winning or best move. */
export function Analysis({ match, mover, definition }: Props): ReactElement {
  const t = useText();
  const words = useWords(definition.words);
  const { game, position } = match;
  const job = useFindings(match, definition, true);
  if (job.stage !== "done") return <JobStatus job={job} />;

  const { outcome, grundy, payoff, winning, more } = job.result;
  const { Working } = definition;
  const who = { mover: t(`mover.${mover}`) };
  const listed = (
    heading: "bestMoves" | "manyBestMoves" | "winningMoves" | "manyWinningMoves",
  ): ReactNode =>
    winning.length > 0 && (
      <div>
        <p>{t(heading, { count: winning.length })}</p>
        <ul className={styles.moves}>
          {winning.map((move, index) => (
            <li key={index}>
              <MoveButton {...{ match, words, move }} />
            </li>
          ))}
        </ul>
      </div>
    );

  if (payoff) {
    const { result, lead } = forecast(t, match.tally, payoff);
    return (
      <>
        <p>
          {t.rich("payoff", { ...who, payoff: signed(t, payoff) })}{" "}
          {t.rich(`forecast.${result}`, { lead })}
        </p>
        {listed(more ? "manyBestMoves" : "bestMoves")}
      </>
    );
  }
  const verdict = outcome === "N" ? "N" : "P";
  return (
    <>
      <p>{t.rich(`verdict.${verdict}`, who)}</p>
      {Working ? (
        <Working position={position} play={game.play} />
      ) : (
        <p>
          {t.rich(`working.options.${verdict}`)}{" "}
          {grundy !== undefined && t.rich("working.grundy", { grundy })}
        </p>
      )}
      {more && winning.length === 0 && <p>{t.rich("hint.unnamed")}</p>}
      {listed(more ? "manyWinningMoves" : "winningMoves")}
    </>
  );
}
