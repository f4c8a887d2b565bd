import { range } from "d3-array";
import { type ReactElement } from "react";
import type { Rows, Take } from "@/solver/rows";
import { type Words, capitalised } from "@/text/words";
import { Stick, stickStates } from "@/kit/boards/Stick";
import { useFigureText } from "@/kit/frame/text";
import { Note, Stack } from "@/kit/layout/layout";
import { Label, Svg } from "@/kit/plot/layers";
import type { Point } from "@/kit/plot/scales";
import { ComposedMatch } from "@/match/ComposedMatch";
import { useDraft } from "@/match/use-draft";
import { HiddenHeaps } from "./HiddenHeaps";
import { Piece, Target } from "./Pieces";
import { Stage } from "./Stage";
import type { Staging } from "./scene";
import { type UnmaskedProps, useUnmasking } from "./use-unmasking";

export interface DisguiseProps extends UnmaskedProps<Rows, Take> {
  /** How far the board has melted into rows of sticks, from 0 to 1. It replaces the switch. */
  readonly melt?: number;
}

interface Props extends DisguiseProps {
  readonly words: Words<Rows, Take>;
  readonly staging: Staging;
  readonly prompt: string;
  /** What to do with a piece that has been picked up. */
  readonly picked?: string;
}

const ROW = 1.25;
const share = (melt: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (melt - from) / (to - from)));

/** A match on a board that hides Nim. Once it has melted, it is played on the sticks. */
export function DisguisedMatch(props: Props): ReactElement {
  const { staging, prompt, picked, melt, unmask, ...parts } = props;
  const t = useFigureText();
  const { match, words } = parts;
  const { position, turns, open } = match;
  const { shown, controls } = useUnmasking({ ...parts, unmask }, true);
  const [move, choose] = useDraft<Rows, Take, Take | undefined>(match, undefined);
  const { size, ground, numbers, pieces, targets, heaps } = staging(match, move);

  // The sticks appear where they were hidden, and then travel as the board fades.
  const [appeared, travelled] = [share(melt ?? 0, 0, 0.3), share(melt ?? 0, 0.35, 1)];
  const opacity = 1 - travelled;
  const round = turns.slice(
    Math.max(
      0,
      turns.findLastIndex(({ by }) => by !== "computer"),
    ),
  );
  const before = round[0]?.before ?? position;
  const asNim = [before, ...round.map(({ after }) => after)].map((each) =>
    heaps.map(({ row }) => each.heaps[row]).join(", "),
  );
  const rowY = (line: number): number => size[1] / 2 + (line - (heaps.length - 1) / 2) * ROW;
  const sticks = heaps.flatMap(({ row, size: count, hidden }, line) => {
    const taken = Math.max(0, (before.heaps[row] ?? 0) - count);
    const stateOf = stickStates(count, move?.row === row ? move.take : 0, taken);
    const pitch = Math.min(1, (size[0] - 1) / (count + taken));
    return range(appeared > 0 ? count + taken : 0).map((stick) => {
      const [x, y] = hidden(stick);
      const [across, down] = [1 + (stick + 0.5) * pitch - x, rowY(line) - y];
      const at: Point = [x + across * travelled, y + down * travelled];
      return { at, stick, state: stateOf(stick), move: { row, take: count - stick } };
    });
  });
  const pressable: typeof targets =
    travelled > 0.5 ? sticks.filter(({ move: { take } }) => take > 0) : targets;

  return (
    <ComposedMatch
      {...parts}
      controls={melt === undefined ? controls : parts.controls}
      draft={{
        begun: move !== undefined,
        move,
        oneStep: true,
        prompt: travelled > 0.5 ? t("unmask.how") : prompt,
        status: move?.take === 0 ? picked : undefined,
        cancel: () => choose(undefined),
      }}
    >
      <Stack gap={3}>
        <Stage
          label={words.position(position)}
          heaps={position.heaps}
          squares={size}
          margin={melt === undefined ? 0 : Math.max(0, (heaps.length * ROW - size[1]) / 2)}
        >
          <Svg opacity={opacity}>{ground}</Svg>
          {opacity > 0 &&
            numbers?.map(({ at, text }) => (
              <Label key={text} at={at} style={{ opacity }}>
                <Note>{text}</Note>
              </Label>
            ))}
          {pieces.map(({ gone, ...piece }, index) => (
            <Piece key={index} {...piece} opacity={gone ? 0 : opacity * (1 - appeared / 3)} />
          ))}
          {sticks.map(({ at, stick, state, move: { row, take } }) => (
            <Label
              key={`${row} ${stick}`}
              at={at}
              style={{ opacity: take > 0 ? appeared : travelled }}
            >
              <Stick state={state} seed={row * 5 + stick} />
            </Label>
          ))}
          {travelled === 1 &&
            heaps.map(({ row, size: count }, line) => (
              <Label key={row} at={[0.5, rowY(line)]} motion="appear">
                <Note>{count}</Note>
              </Label>
            ))}
          {open &&
            pressable.map(({ at, move: own, name }) => (
              <Target
                key={`${own.row} ${own.take}`}
                at={at}
                label={name ?? capitalised(words.move(own, position))}
                pressed={own.row === move?.row && own.take === move.take}
                onClick={() => choose(own)}
              />
            ))}
        </Stage>
        {melt !== undefined && (
          <Note align="center" size="m" lines={1}>
            {appeared === 1 && <b>{asNim.join(" → ")}</b>}
          </Note>
        )}
        {shown && melt === undefined && <HiddenHeaps heaps={heaps} />}
      </Stack>
    </ComposedMatch>
  );
}
