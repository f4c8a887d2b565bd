import { range } from "d3-array";
import { type KeyboardEvent, type ReactElement, useId, useRef, useState } from "react";
import { weightLimit, weightTaken } from "@/solver/games/josephus/weights";
import type { Rows, Take } from "@/solver/rows";
import { isShortcut } from "@/kit/controls/keys";
import { useFigureText } from "@/kit/frame/text";
import { useLive } from "@/kit/frame/use-live";
import { ComposedMatch } from "@/match/ComposedMatch";
import type { MatchViewProps } from "@/match/match-view";
import { useDraft } from "@/match/use-draft";
import { moverInWords, useWords } from "@/match/words";
import { Load } from "./Load";
import styles from "./Match.module.css";
import { Scale } from "./Scale";
import { useText } from "./text";
import josephusWords, { KINDS, kindOf, moveInWords, signed } from "./words";

interface Props extends MatchViewProps<Rows, Take> {
  /** Leaves the reader to work out from the scale how many may be taken. */
  readonly unaided?: boolean;
  /** Also names each kind by its row. */
  readonly numbered?: boolean;
}

/** The board beside hints and analysis, which speak of rows. */
export default function Match(props: MatchViewProps<Rows, Take>): ReactElement {
  return <Board {...props} numbered />;
}

/** A match with stones and balloons: choose some of one kind, see them weighed, then take them. */
export function Board(props: Props): ReactElement {
  const { unaided, numbered, ...view } = props;
  const { match, status } = view;
  const t = useText();
  const shared = useFigureText();
  const live = useLive();
  const keys = useId();
  const root = useRef<HTMLDivElement>(null);
  const { game, position, start, open, winner } = match;
  const [x = 0, y = 0] = position.heaps;

  const [row, setRow] = useState(0);
  const [take, setTake] = useDraft(match, 0);
  const hand: Take = { row, take };
  const legal = open && game.rules.allows(position, hand);

  const choose = (next: Take): void => {
    root.current?.focus({ preventScroll: true });
    const most = position.heaps[next.row] ?? 0;
    setRow(next.row);
    setTake(Math.max(0, Math.min(most, next.take)));
  };
  const putBack = (): void => choose({ row, take: 0 });
  const confirm = (): void => {
    if (!legal) return;
    putBack();
    match.play(hand);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const act = {
      ArrowUp: () => choose({ row: 1, take: row === 1 ? take : 0 }),
      ArrowDown: () => choose({ row: 0, take: row === 0 ? take : 0 }),
      ArrowLeft: () => choose({ row, take: take + 1 }),
      ArrowRight: () => choose({ row, take: take - 1 }),
      Escape: putBack,
      Enter: confirm,
      " ": confirm,
    }[event.key];
    if (act === undefined || isShortcut(event)) return;
    event.preventDefault();
    if (open) act();
  };

  const count = (of: number): string => {
    const what = moveInWords(t, { row: of, take: position.heaps[of] ?? 0 });
    return numbered ? t("inRow", { row: of + 1, what }) : what;
  };
  const allowed = (of: number): string => {
    const takes = range(1, (position.heaps[of] ?? 0) + 1).filter((amount) =>
      game.rules.allows(position, { row: of, take: amount }),
    );
    const [least, most = 0] = [takes[0], takes.at(-1)];
    if (least === undefined) return t("may.none");
    return t(least === most ? "may.one" : "may.range", { least, most });
  };

  const last = match.turns.at(-1);
  const weighed = t.rich(legal ? "fits" : `over.${kindOf(row)}`, {
    what: moveInWords(t, hand),
    weight: signed(weightTaken(hand)),
    limit: signed(weightLimit(position)),
  });
  const standing = (
    <>
      {last && t("took", { player: shared(`player.${last.by}`), what: moveInWords(t, last.move) })}{" "}
      {winner && shared("noMoveLeft")} {moverInWords(shared, match)} {open && !last && t("start")}
    </>
  );
  return (
    <ComposedMatch<Rows, Take>
      {...view}
      words={useWords(josephusWords)}
      goal={
        view.goal ?? (
          <>
            {t("rule")} {shared.rich(`rule.stuck.${game.play}`)}
          </>
        )
      }
      status={status ?? standing}
      draft={{
        begun: take > 0,
        move: hand,
        cancel: () => setTake(0),
        status: weighed,
        labels: { confirm: shared("take"), cancel: t("putBack") },
      }}
    >
      <div
        ref={root}
        className={styles.board}
        role="application"
        tabIndex={live ? 0 : undefined}
        aria-label={t("board", { x, y })}
        aria-describedby={keys}
        data-heaps={position.heaps.join(",")}
        onKeyDown={onKeyDown}
      >
        <Load position={position} start={start} hand={hand} onChoose={open ? choose : undefined} />
        <p className={styles.counts}>
          {KINDS.map((kind, index) => (
            <span key={kind} data-cursor={index === row || undefined}>
              <b>{count(index)}</b> {!unaided && allowed(index)}
            </span>
          ))}
        </p>
        <Scale position={position} start={start} hand={hand} />
        <span id={keys} hidden>
          {t("keys")}
        </span>
      </div>
    </ComposedMatch>
  );
}
