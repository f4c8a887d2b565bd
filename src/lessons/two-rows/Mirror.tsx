import { range } from "d3-array";
import { Fragment, type ReactElement } from "react";
import { cancellingNim as game } from "@/solver/games/nim/equal-rows";
import type { Rows, Take } from "@/solver/rows";
import type { Ruleset } from "@/solver/ruleset";
import { RowLabel } from "@/kit/boards/Bundle";
import { RowsSurface } from "@/kit/boards/RowsSurface";
import { TakeButtons } from "@/kit/boards/TakeButtons";
import { useRowsInput } from "@/kit/boards/use-rows-input";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { cssVars } from "@/kit/layout/Box";
import { Note, Tiles } from "@/kit/layout/layout";
import { movesField } from "@/match/match";
import styles from "./Mirror.module.css";
import { useText } from "./text";

/** Nim as the proof plays it: any move from equal rows, and only the winning one from unequal. */
const proof: Ruleset<Rows, Take> = {
  ...game.rules,
  allows: (position, move) =>
    game.rules.allows(position, move) &&
    game.outcome(position) !== game.outcome(game.rules.apply(position, move)),
};

const STEPS = ["equal", "unequal", "over"] as const;

/** Two rows on either side of a mirror, with the step of the proof that applies to them. */
export function Mirror({ a, b }: { a: number; b: number }): ReactElement {
  const t = useText();
  const start = { heaps: [a, b] };
  const [moves, setMoves] = useField("moves", movesField(proof, start), []);
  const position = moves.reduce<Rows>((before, move) => proof.apply(before, move), start);
  const { heaps } = position;
  const [repair] = game.winningMoves(position);
  const step = repair ? "unequal" : game.isOver(position) ? "over" : "equal";

  const free = useRowsInput({
    heaps,
    last: moves.at(-1),
    open: step !== "over",
    allows: (move) => proof.allows(position, move),
    onMove: (move) => setMoves([...moves, move]),
  });
  const input = repair ? { ...free, chosen: repair, choose: () => free.onMove(repair) } : free;

  return (
    <Frame
      goal={t.rich("mirror.goal")}
      status={t.rich(`mirror.${step}`, { heaps, take: repair?.take ?? 0 })}
      actions={<TakeButtons input={input} />}
      undo={{ possible: moves.length > 0, run: () => setMoves(moves.slice(0, -1)) }}
    >
      <RowsSurface
        input={input}
        className={styles.mirror}
        style={cssVars({ longest: Math.max(a, b) })}
      >
        {(stick) =>
          start.heaps.map((length, row) => (
            <Fragment key={row}>
              <RowLabel count={heaps[row]} />
              <span className={styles.sticks}>{range(length).map((at) => stick(row, at))}</span>
            </Fragment>
          ))
        }
      </RowsSurface>
      <Tiles as="ol" columns={[STEPS.length, 1]} gap={[2, 4]}>
        {STEPS.map((each) => (
          <Note
            as="li"
            key={each}
            pad={[2, 3]}
            look="wash"
            outline={each === step && "current"}
            aria-current={each === step ? "step" : undefined}
          >
            {t.rich(`step.${each}`)}
          </Note>
        ))}
      </Tiles>
    </Frame>
  );
}
