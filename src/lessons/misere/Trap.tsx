import { range } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import { bigRows } from "@/solver/big-rows";
import type { Rows, Take } from "@/solver/rows";
import { listField, wholeField } from "@/solver/input/fields";
import { losingSizes } from "@/solver/nim-sum";
import { between } from "@/solver/random";
import { takeInWords } from "@/text/rows-words";
import { RowsPicture } from "@/kit/boards/RowsBoard";
import { Picks } from "@/kit/controls/Choices";
import { Stack } from "@/kit/layout/layout";
import { Spoiler } from "@/kit/frame/Spoiler";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { ExerciseFrame } from "@/match/exercises/ExerciseFrame";
import { freshPosition } from "@/match/exercises/exercise";
import { rulesInWords } from "@/match/rows-words";
import { usePosition } from "@/match/use-position";
import { Reason } from "./Reason";
import { freshRows } from "./fresh";
import { GAMES } from "./positions";
import { useText } from "./text";

/** One less than a power of two, so that rows this long can always be balanced by another. */
const LONGEST = 7;
const BOUNDS = { rows: { most: 4 }, sticks: { least: 1, most: LONGEST } };
const game = GAMES.misere;

/** Add the one row that makes a position losing. The computer's move refutes any other. */
export function Trap(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const [given, setGiven] = usePosition<Rows, Take>(game.rules, { heaps: [1, 1, 1] }, BOUNDS);
  const [[size], setSize] = useField("size", listField(wholeField(0, LONGEST), 1), []);
  const row = given.heaps.length + 1;
  const built = { heaps: [...given.heaps, size ?? 0] };
  const [escape] = size === undefined ? [] : game.winningMoves(built, 1);
  const { heaps } = escape ? game.rules.apply(built, escape) : built;
  const solved = size !== undefined && escape === undefined;
  const answer = Number(losingSizes(built.heaps, "misere").at(-1));

  let status: ReactNode = solved ? t.rich("trap.right", { heaps }) : t("trap.waiting");
  if (escape) {
    const what = takeInWords(shared, built, escape);
    status = t.rich("trap.wrong", { start: built.heaps, what, heaps });
  }

  return (
    <ExerciseFrame
      task={t("trap.task", { row })}
      goal={rulesInWords(shared, built, "misere")}
      status={status}
      solved={solved}
      wrong={size !== undefined && !solved}
      question={given.heaps.join()}
      hints={[
        t("trap.hint.first"),
        t(bigRows(given.heaps) > 0 ? "trap.hint.big" : "trap.hint.small"),
        <>
          <p>{t("trap.answer", { size: answer })}</p>
          <Reason heaps={[...given.heaps, answer]} />
        </>,
      ]}
      onFresh={() =>
        setGiven(
          freshPosition(
            {
              game,
              fresh: (random) =>
                random() < 0.4
                  ? freshRows(random, between(random, 2, 4), 0)
                  : freshRows(random, between(random, 0, 1), 2),
            },
            given,
          ),
        )
      }
      below={
        size !== undefined && (
          <Spoiler label={shared("why")}>
            <Reason heaps={built.heaps} />
          </Spoiler>
        )
      }
    >
      <Stack>
        <RowsPicture
          key={size}
          heaps={heaps}
          slots={[...given.heaps, LONGEST]}
          last={escape}
          align="start"
        />
        <Picks
          label={t("trap.sizes", { row })}
          options={range(LONGEST + 1)}
          columns={LONGEST + 1}
          tile="2.75rem"
          pressed={(option) => option === size}
          onPick={(option) => setSize([option])}
        />
      </Stack>
    </ExerciseFrame>
  );
}
