import { type KeyboardEvent, type ReactElement, useId, useRef, useState } from "react";
import type { Rows } from "@/solver/rows";
import { type Handful, allowance } from "@/solver/games/weighted/rules";
import { isShortcut } from "@/kit/controls/keys";
import { useFigureText } from "@/kit/frame/text";
import { useLive } from "@/kit/frame/use-live";
import { ComposedMatch } from "@/match/ComposedMatch";
import type { MatchViewProps } from "@/match/match-view";
import { useDraft } from "@/match/use-draft";
import { matchInWords, useWords } from "@/match/words";
import styles from "./Match.module.css";
import { Scale } from "./Scale";
import { Stones } from "./Stones";
import { EMPTY, type Kind, stonesIn, weigh } from "./handful";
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
  const live = useLive();
  const keys = useId();
  const root = useRef<HTMLDivElement>(null);
  const { game, position, start, moves, open } = match;

  const [hand, setHand] = useDraft(match, EMPTY);
  const [cursor, setCursor] = useState<Kind>("heavy");

  const [pile, slots] = [stonesIn(position), stonesIn(start)];
  const [weight, most] = [weigh(hand), allowance(position)];
  const legal = open && game.rules.allows(position, hand);

  const hold = (next: Handful): void => {
    root.current?.focus({ preventScroll: true });
    setHand(next);
  };
  const lift = (kind: Kind, count: number): void => {
    setCursor(kind);
    hold({ ...hand, [kind]: Math.max(0, Math.min(pile[kind], count)) });
  };
  const take = (): void => {
    if (!legal) return;
    hold(EMPTY);
    match.play(hand);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const act = {
      ArrowUp: () => setCursor("heavy"),
      ArrowDown: () => setCursor("light"),
      ArrowLeft: () => lift(cursor, hand[cursor] + 1),
      ArrowRight: () => lift(cursor, hand[cursor] - 1),
      Escape: () => hold(EMPTY),
      Enter: take,
      " ": take,
    }[event.key];
    if (act === undefined || isShortcut(event)) return;
    event.preventDefault();
    if (open) act();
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
      <div
        ref={root}
        className={styles.board}
        role="application"
        tabIndex={live ? 0 : undefined}
        aria-label={t("board", { ...pile })}
        aria-describedby={keys}
        data-heaps={position.heaps.join(",")}
        onKeyDown={onKeyDown}
      >
        <Stones
          pile={pile}
          hand={hand}
          slots={slots}
          last={moves.at(-1)}
          small={Math.max(slots.heavy, slots.light) > MANY}
          cursor={cursor}
          onLift={open ? lift : undefined}
        />
        <Scale hand={hand} whole={weigh(pile)} most={most} />
        <span id={keys} hidden>
          {t("keys")}
        </span>
      </div>
    </ComposedMatch>
  );
}
