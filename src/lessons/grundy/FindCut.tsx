import { range } from "d3-array";
import type { ReactElement } from "react";
import { nimSum } from "@/solver/nim-sum";
import { pick } from "@/solver/random";
import { pageRandom } from "@/kit/frame/page-random";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { ExerciseFrame } from "@/match/exercises/ExerciseFrame";
import { Restart } from "@/match/Restart";
import { useMatch } from "@/match/use-match";
import { drawnHeaps } from "@/match/use-position";
import OctalMatch from "@/games/octal/Match";
import { cutInWords } from "@/games/octal/words";
import { useText as useOctalText } from "@/games/octal/text";
import { KAYLES, kayles, kaylesValue } from "./games";
import { useText } from "./text";

const LONGEST = 10;
const rowsField = drawnHeaps({ rows: { most: 3 }, sticks: { least: 1, most: LONGEST } });

function freshRows(old: readonly number[]): readonly number[] {
  const pairs = range(5, LONGEST + 1).flatMap((long) => range(2, long).map((row) => [row, long]));
  const fit = pairs.filter(
    (heaps) => heaps.join() !== old.join() && kayles.outcome({ heaps, code: KAYLES }) === "N",
  );
  return pick(pageRandom, fit) ?? old;
}

const working = (heaps: readonly number[]): string => {
  const values = heaps.length > 0 ? heaps.map(kaylesValue) : [0];
  return values.length > 1 ? `${values.join(" ⊕ ")} = ${nimSum(values)}` : values.join();
};

/** Find a winning move in Kayles. The computer refutes a wrong one on the board. */
export function FindCut(): ReactElement {
  const t = useText();
  const words = useOctalText();
  const shared = useFigureText();
  const [heaps, setHeaps] = useField("heaps", rowsField, [4, 7], "setup");
  const start = { heaps, code: KAYLES };
  const [best] = kayles.winningMoves(start, 1);
  const match = useMatch(kayles, start, {
    pauseWhen: ({ turns: [opening] }) =>
      opening?.by === "you" && kayles.outcome(opening.after) === "P",
  });
  const [opening, reply, later] = match.turns;
  const solved = opening?.by === "you" && kayles.outcome(opening.after) === "P";
  const now = { working: working(match.position.heaps) };
  const refuted =
    reply?.by === "computer" &&
    !later &&
    !match.winner &&
    t.rich("find-cut.refuted", { ...now, what: cutInWords(words, reply.before, reply.move) });

  return (
    <OctalMatch
      match={match}
      menu={false}
      numbered={false}
      status={solved ? t.rich("find-cut.right", now) : refuted}
      actions={
        opening && !solved && !match.winner && <Restart label="tryAgain" onClick={match.restart} />
      }
      frame={(parts) => (
        <ExerciseFrame
          {...parts}
          task={shared("task.move")}
          solved={solved}
          wrong={opening !== undefined && !solved}
          question={heaps.join()}
          hints={[
            t("find-cut.values", {
              longest: LONGEST,
              values: range(1, LONGEST + 1).map(kaylesValue),
            }),
            t("hint.values", { working: working(heaps) }),
            best ? t("find-cut.answer", { what: cutInWords(words, start, best) }) : t("hint.lost"),
          ]}
          onFresh={() => setHeaps(freshRows(heaps))}
        />
      )}
    />
  );
}
