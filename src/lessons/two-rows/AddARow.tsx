import { range } from "d3-array";
import type { ReactElement } from "react";
import { cancellingNim as game } from "@/solver/games/nim/equal-rows";
import type { Rows } from "@/solver/rows";
import { listField, wholeField } from "@/solver/input/fields";
import { type Random, between } from "@/solver/random";
import { takeInWords } from "@/text/rows-words";
import { RowsPicture } from "@/kit/boards/RowsBoard";
import { Switch } from "@/kit/controls/Switch";
import { Spoiler } from "@/kit/frame/Spoiler";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { ExerciseFrame } from "@/match/exercises/ExerciseFrame";
import { freshPosition } from "@/match/exercises/exercise";
import { rulesInWords } from "@/match/rows-words";
import { usePosition } from "@/match/use-position";
import { Reason, unpaired } from "./Reason";
import { LONGEST, amongPairs, anyLength } from "./fresh-rows";
import { useText } from "./text";

const LENGTHS = range(LONGEST + 1);
/** One length, or none before the reader has chosen. */
const addedField = listField(wholeField(0, LONGEST), 1);

/** Pairs, with either one more row or two of the rows 1, 2, 3. */
function fresh(random: Random): Rows {
  if (random() < 0.5) return amongPairs(random, [anyLength(random)], 2);
  const absent = between(random, 1, 3);
  return amongPairs(
    random,
    [1, 2, 3].filter((heap) => heap !== absent),
    1,
  );
}

/** Build a losing position. A wrong length is refuted by the computer's move. */
export function AddARow(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const bounds = { rows: { most: 6 }, sticks: { least: 1, most: LONGEST } };
  const [start, setStart] = usePosition(game.rules, { heaps: [6, 3, 6, 1] }, bounds);
  const [[added], setAdded] = useField("added", addedField, []);

  const adding = (length: number): Rows => ({ heaps: [...start.heaps, length] });
  const answer = LENGTHS.find((length) => game.outcome(adding(length)) === "P") ?? 0;
  const built = adding(added ?? 0);
  const [move] = added === undefined ? [] : game.winningMoves(built, 1);
  const shown = move ? game.rules.apply(built, move) : built;
  const left = unpaired(start);

  let status = t.rich(added === undefined ? "add.start" : "add.right", { heaps: built.heaps });
  if (move) {
    status = t.rich("add.wrong", { what: takeInWords(shared, built, move), heaps: shown.heaps });
  }

  return (
    <ExerciseFrame
      task={t("add.task")}
      goal={rulesInWords(shared, built, game.play)}
      status={status}
      solved={added === answer}
      wrong={added !== undefined && added !== answer}
      question={start.heaps.join()}
      hints={[
        t("hint.pairs"),
        t.rich(left.length > 0 ? "add.hint" : "hint.nothing", { left }),
        <>
          <p>{t("add.answer", { answer })}</p>
          <Reason position={adding(answer)} />
        </>,
      ]}
      onFresh={() => setStart(freshPosition({ game, fresh }, start, "N"))}
      controls={
        <Switch
          label={t("add.length")}
          options={LENGTHS.map((length) => ({ value: String(length), label: String(length) }))}
          value={added?.toString()}
          onChange={(length) => setAdded([Number(length)])}
        />
      }
      below={
        added !== undefined && (
          <Spoiler label={shared("why")}>
            <Reason position={shown} />
          </Spoiler>
        )
      }
    >
      <RowsPicture
        heaps={shown.heaps}
        slots={adding(LONGEST).heaps}
        last={move}
        align="start"
        small
      />
    </ExerciseFrame>
  );
}
