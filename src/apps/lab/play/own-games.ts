import { AFTER, BEFORE, ownMove } from "@/solver/lab/own-move";
import { type OwnRows, ownTake } from "@/solver/lab/own-take";
import { LIMITS } from "@/solver/limits";
import type { Rows, Take } from "@/solver/rows";
import { show } from "@/text/phrase";
import { stickWords } from "@/text/rows-words";
import type { Speak, Words } from "@/text/words";
import { RowsMatch } from "@/match/RowsMatch";
import { type GameDefinition, defineGame } from "@/games/define-game";
import { LeaveMatch } from "./LeaveMatch";

function goal(
  speak: Speak,
  key: "rule.own-take" | "rule.own-move",
): Pick<Words<OwnRows, never>, "rule" | "ending"> {
  return {
    rule: ({ rule, heaps: { length } }) =>
      speak("lab")(key, { rule, before: BEFORE.slice(0, length), after: AFTER.slice(0, length) }),
    ending: (_, play) => speak("figure")(`rule.stuck.${play}`),
  };
}

function takeWords(speak: Speak): Words<OwnRows, Take> {
  return { ...stickWords(speak("figure")), ...goal(speak, "rule.own-take") };
}

function moveWords(speak: Speak): Words<OwnRows, Rows> {
  return {
    ...goal(speak, "rule.own-move"),
    position: ({ heaps }) => show(heaps),
    move: ({ heaps }, before) =>
      speak("lab")("own.move", {
        taken: before.heaps.map((heap, row) => heap - (heaps[row] ?? 0)),
      }),
  };
}

const fits = ({ heaps }: Rows): boolean => Math.max(...heaps) <= LIMITS.drawnSticks;

/** The reader's own games, defined as those of the book are. */
export const OWN_GAMES: Readonly<Partial<Record<string, GameDefinition>>> = {
  [ownTake.id]: defineGame(ownTake, { words: takeWords, Board: RowsMatch, fits }),
  [ownMove.id]: defineGame(ownMove, { words: moveWords, Board: LeaveMatch, fits }),
};
