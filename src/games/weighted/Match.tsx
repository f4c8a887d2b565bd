import { type ReactElement, useState } from "react";
import type { Rows } from "@/solver/rows";
import { type Handful, allowance } from "@/solver/games/weighted/rules";
import { CursorBoard } from "@/kit/boards/Board";
import { useFigureText } from "@/kit/frame/text";
import { Cluster, Note } from "@/kit/layout/layout";
import { ComposedMatch } from "@/match/ComposedMatch";
import type { MatchViewProps } from "@/match/match-view";
import { useDraft } from "@/match/use-draft";
import { matchInWords, useWords } from "@/match/words";
import { Scale } from "../families/stones/Scale";
import { Pile } from "./Pile";
import { EMPTY, KINDS, type Kind, stonesIn, weigh } from "./handful";
import { useText } from "./text";
import weightedWords, { handfulInWords } from "./words";

/** Past this many of one kind, the stones are drawn smaller. */
const MANY = 24;

/** A match with heavy and light stones: lift a handful, see it weighed, then take it. */
export default function Match(props: MatchViewProps<Rows, Handful>): ReactElement {
  const { match, status } = props;
  const t = useText();
  const shared = useFigureText();
  const words = useWords(weightedWords);
  const { game, position, start, moves, open } = match;

  const [hand, setHand] = useDraft(match, EMPTY);
  const [cursor, setCursor] = useState<Kind>("heavy");

  const [pile, slots] = [stonesIn(position), stonesIn(start)];
  const [weight, most] = [weigh(hand), allowance(position)];

  const lift = (kind: Kind, count: number): void => {
    setCursor(kind);
    if (open) setHand({ ...hand, [kind]: Math.max(0, Math.min(pile[kind], count)) });
  };
  const take = (): void => {
    if (open && game.rules.allows(position, hand)) match.play(hand);
  };

  const weighed = weight > most ? "over" : weight === most ? "full" : "fits";
  return (
    <ComposedMatch<Rows, Handful>
      {...props}
      words={words}
      status={
        status ?? (
          <>
            {matchInWords(shared, words, match)} {open && moves.length === 0 && t("start")}
          </>
        )
      }
      draft={{
        begun: weight > 0,
        move: hand,
        cancel: () => setHand(EMPTY),
        status: t.rich(weighed, { what: handfulInWords(t, hand), weight, most }),
        labels: { confirm: shared("take"), cancel: t("putBack") },
      }}
    >
      <CursorBoard
        label={t("board", { ...pile })}
        help={t("keys")}
        heaps={position.heaps}
        width={`max(26rem, 3rem + ${Math.max(slots.heavy, 0.75 * slots.light)} * 4rem + 1px)`}
        keys={{
          up: () => setCursor("heavy"),
          down: () => setCursor("light"),
          step: (across) => lift(cursor, hand[cursor] - across),
          enter: take,
          space: take,
        }}
      >
        <Pile
          pile={pile}
          hand={hand}
          slots={slots}
          last={moves.at(-1)}
          small={Math.max(slots.heavy, slots.light) > MANY}
          cursor={cursor}
          onLift={open ? lift : undefined}
        />
        <Cluster justify="space-between" pad={[1, 0]}>
          <Note>{t.rich("scale.hand", { weight })}</Note>
          <Note>{t.rich("scale.pile", { weight: weigh(pile) })}</Note>
        </Cluster>
        <Scale
          domain={[0, Math.max(1, weigh(pile))]}
          hand={KINDS.flatMap((kind) =>
            Array<number>(hand[kind]).fill(weigh({ ...EMPTY, [kind]: 1 })),
          )}
          limit={{ weight: most, text: t.rich("scale.most", { most }) }}
        />
      </CursorBoard>
    </ComposedMatch>
  );
}
