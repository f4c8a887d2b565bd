import { range } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import { loopsOn, piecesOf } from "@/solver/games/surfaces/rules";
import { wholeField } from "@/solver/input/fields";
import { type Surface, surfaceValue, totalValue } from "@/solver/games/surfaces/theorem";
import { Verdict } from "@/kit/charts/Verdict";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useFields } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Picks } from "@/kit/controls/Choices";
import { Cluster, Note, Stack, Tiles } from "@/kit/layout/layout";
import { LAYERS, Pieces } from "@/games/surfaces/Drawing";
import { useText as useBoardText } from "@/games/surfaces/text";
import { nameOf, namesOf } from "@/games/surfaces/words";
import styles from "./Series.module.css";
import { useText } from "./text";

/** "2 ⊕ 1 = 3", or the value alone for one surface. */
export function sumInWords(pieces: readonly Surface[]): string {
  const total = totalValue(pieces);
  return pieces.length > 1 ? `${pieces.map(surfaceValue).join(" ⊕ ")} = ${total}` : String(total);
}

/** The values that the reader may guess. */
const GUESSES = range(8);

/** In place of a wrong guess: none has been made yet, or the value is on show. */
const ASKED = GUESSES.length;
const SHOWN = ASKED + 1;

interface Props {
  readonly kind: Surface["kind"];
  readonly last: number;
  /** The lines that the last genus's options fill in a wide frame. */
  readonly rows: number;
}

/** The Grundy values of one kind of surface, each worked out from what its cuts leave. */
function Series({ kind, last, rows }: Props): ReactElement {
  const t = useText();
  const names = useBoardText();
  const [{ genus, guess }, set] = useFields({
    genus: { field: wholeField(1, last), initial: 2 },
    guess: { field: wholeField(0, SHOWN), initial: SHOWN },
  });
  const shown = guess === SHOWN;
  useGoal(genus === last && shown);
  const surface = { kind, genus };
  const options = [...loopsOn(surface)].map((loop) => piecesOf(surface, loop));
  const values = [...new Set(options.map(totalValue))].sort((a, b) => a - b);
  const mex = surfaceValue(surface);
  const said = { surface: nameOf(names, surface), values, count: values.length, value: mex, guess };

  const status = (): ReactNode => {
    if (shown) return t.rich("series.status", said);
    if (guess === ASKED || guess === mex) return t.rich("series.ask", said);
    return t.rich(values.includes(guess) ? "series.taken" : "series.high", said);
  };

  return (
    <Frame
      goal={t("series.goal")}
      status={status()}
      undo={{ possible: genus > 1, run: () => set({ genus: genus - 1, guess: SHOWN }) }}
      actions={
        <Button
          kind={shown ? "primary" : "plain"}
          inactive={shown && genus === last}
          onClick={() => set(shown ? { genus: genus + 1, guess: ASKED } : { guess: SHOWN })}
        >
          {t(shown ? `series.add.${kind}` : "series.tell")}
        </Button>
      }
    >
      <Stack className={styles.series} vars={{ last, "wide-rows": rows }}>
        <Tiles as="ol" columns={last + 1} tile="2.25rem" aria-label={t("series.strip")}>
          {range(last + 1).map((each) => {
            const known = each < genus || (each === genus && shown);
            const value = known ? surfaceValue({ kind, genus: each }) : undefined;
            const outcome = value === undefined ? undefined : value === 0 ? "P" : "N";
            return (
              <Stack as="li" key={each} gap={1} align="center">
                <Note>{each}</Note>
                <Verdict outcome={outcome} current={each === genus}>
                  {value ?? (each === genus && "?")}
                </Verdict>
              </Stack>
            );
          })}
        </Tiles>
        <Pieces pieces={[surface]} layers={LAYERS.board} />
        <Cluster as="ul" className={styles.options} size="s" aria-label={t("series.options")}>
          {options.map((pieces, index) => (
            <Stack
              as="li"
              key={index}
              gap={0}
              align="center"
              look="wash"
              outline={totalValue(pieces) === guess && "current"}
            >
              <Pieces pieces={pieces} />
              <span className="visually-hidden">{namesOf(names, pieces)}: </span>
              {sumInWords(pieces)}
            </Stack>
          ))}
        </Cluster>
        <Picks
          label={t("series.guess", said)}
          options={GUESSES}
          columns={GUESSES.length}
          tile="2.75rem"
          inactive={shown}
          onPick={(value) => set({ guess: value === mex ? SHOWN : value })}
        />
      </Stack>
    </Frame>
  );
}

export function HandleSeries(): ReactElement {
  return <Series kind="handles" last={7} rows={1} />;
}

export function CrosscapSeries(): ReactElement {
  return <Series kind="crosscaps" last={10} rows={3} />;
}
