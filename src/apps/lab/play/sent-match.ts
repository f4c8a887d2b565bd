/** A game of a sum in a link: a notebook of its parts, with the match in the fields `sent.…`. */
import type { LabNotebook } from "@/state/lab/cells";
import { writeLink } from "@/state/lab/link";
import { writeParams } from "@/state/query-string";
import { $state } from "@/state/state";
import type { Subject } from "@/solver/lab/subject";
import type { PartMove, Parts } from "@/solver/lab/sum";
import { type MatchRecord, movesField } from "@/match/match";
import { senderField } from "@/match/review/sender";
import { forgetMatches } from "../address";

const SENT = "sent.";

export function sumRoute(
  title: string,
  subjects: readonly Subject[],
  { game, start, moves, first, opponent }: MatchRecord<Parts, PartMove>,
): string {
  const cells: LabNotebook["cells"] = [
    ...subjects.map(({ game, fields, play }) => ({ kind: "game" as const, game, fields, play })),
    { kind: "play", games: subjects.length },
  ];
  const played = { moves: movesField(game.rules, start).write(moves), first, opponent };
  const query = Object.entries(played).map(([name, text]) => [SENT + name, text] as const);
  return `lab/${writeParams(new Map([...query, ...senderField({ opponent }, SENT)]))}${writeLink({ title, cells })}`;
}

/** The fields of the match that the page was opened with, if any. It gives them only once. */
export function takeSentMatch(): Record<string, string> | undefined {
  const sent = [...$state.get()].filter(([key]) => key.startsWith(SENT));
  if (sent.length === 0) return undefined;
  forgetMatches(SENT);
  return Object.fromEntries(sent.map(([key, text]) => [key.slice(SENT.length), text]));
}
