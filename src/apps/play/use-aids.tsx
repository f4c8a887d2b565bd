import { type ReactNode, useState } from "react";
import { forecast } from "@/text/points";
import { Spoiler } from "@/kit/frame/Spoiler";
import { JobStatus } from "@/kit/worker/JobStatus";
import { useHints } from "@/match/exercises/use-hints";
import { useWords } from "@/match/words";
import type { Match } from "@/match/use-match";
import type { GameDefinition } from "@/games/define-game";
import { Analysis } from "./Analysis";
import { MoveButton } from "./MoveButton";
import { useText } from "./text";
import { useFindings } from "./use-findings";

/** Hints and analysis for a match, as parts of its frame. Neither shows until it is asked for. */
export function useAids(
  match: Match<object, unknown>,
  definition: GameDefinition,
): { actions: ReactNode; below: ReactNode } {
  const t = useText();
  const words = useWords(definition.words);
  const { game, position, open, moves } = match;
  const question = `${game.rules.key(position)} ${game.play} ${moves.length}`;
  const [askedAbout, setAskedAbout] = useState<string>();
  const job = useFindings(match, definition, open && askedAbout === question);

  function ladder(): ReactNode[] {
    if (job.stage !== "done") return [<JobStatus key="job" job={job} />];
    const { payoff, winning, more } = job.result;
    const [move] = winning;
    if (move === undefined) return [t.rich(more ? "hint.unnamed" : "hint.losing")];
    const row = words.row?.(move, position);
    const end = payoff && forecast(t, match.tally, payoff);
    return [
      end ? t.rich(`hint.lead.${end.result}`, end) : t.rich("hint.winning"),
      ...(row === undefined ? [] : [t("hint.row", { row })]),
      <MoveButton key="move" {...{ match, words, move }} />,
    ];
  }
  const hints = useHints(ladder(), question, open);

  return {
    // Hint keeps its place while the computer thinks, or the buttons beside it would move.
    actions: match.mover && <span onClick={() => setAskedAbout(question)}>{hints.button}</span>,
    below: (
      <>
        {hints.list}
        {match.mover && (
          <Spoiler label={t("analysis")}>
            <Analysis match={match} mover={match.mover} definition={definition} />
          </Spoiler>
        )}
      </>
    ),
  };
}
