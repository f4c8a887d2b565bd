import { type Findings, findingsOf } from "@/solver/findings";
import { type Game, gameOf } from "@/solver/game";
import { type Level, chooseMove } from "@/solver/opponent";
import { seeded } from "@/solver/random";
import { type Judgement, judgeGame } from "@/solver/review";
import type { Play, Progress } from "@/solver/ruleset";
import { type Table, type TableRequest, table } from "@/solver/table";
import { csvOf, jsonOf } from "@/solver/table-text";
import { loadRuleset } from "@/solver/load-ruleset";

export interface GameTable extends TableRequest {
  readonly game: string;
}

export interface Asked {
  readonly game: string;
  readonly position: object;
  readonly play: Play;
}

/** A whole game, whose `position` is its start. */
export interface Played extends Asked {
  readonly moves: readonly unknown[];
}

async function gameFor({ game, play }: Asked): Promise<Game<object, unknown>> {
  return gameOf(await loadRuleset(game), play);
}

/** What a match asks of a worker. */
export type MatchJobs = Readonly<{
  analyse: (asked: Asked) => Findings | Promise<Findings>;
  reply: (asked: Asked & { level: Level; seed: number }) => unknown;
  review: (played: Played) => Judgement | Promise<Judgement>;
}>;

export const solverJobs = {
  async table(request: GameTable, progress: Progress): Promise<Table> {
    return table(await loadRuleset(request.game), request, progress);
  },

  async file(request: GameTable & { format: "csv" | "json" }, progress: Progress): Promise<Blob> {
    const made = await solverJobs.table(request, progress);
    const [pieces, type] =
      request.format === "csv" ? [csvOf(made), "text/csv"] : [jsonOf(made), "application/json"];
    return new Blob([...pieces], { type });
  },

  async analyse(asked: Asked): Promise<Findings> {
    return findingsOf(await gameFor(asked), asked.position);
  },

  async review(played: Played): Promise<Judgement> {
    return judgeGame(await gameFor(played), played.position, played.moves);
  },

  async reply(asked: Asked & { level: Level; seed: number }): Promise<unknown> {
    return chooseMove(await gameFor(asked), asked.position, asked.level, seeded(asked.seed));
  },
};
