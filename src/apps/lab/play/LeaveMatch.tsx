import { range } from "d3-array";
import type { ReactElement } from "react";
import type { Rows } from "@/solver/rows";
import { BEFORE } from "@/solver/lab/own-move";
import type { OwnRows } from "@/solver/lab/own-take";
import type { Words } from "@/text/words";
import { Stick } from "@/kit/boards/Stick";
import { useFigureText } from "@/kit/frame/text";
import { ComposedMatch } from "@/match/ComposedMatch";
import type { MatchViewProps } from "@/match/match-view";
import { useDraft } from "@/match/use-draft";
import { NumberBox } from "../NumberBox";
import { useText } from "../text";
import styles from "./play.module.css";

interface Props extends MatchViewProps<OwnRows, Rows> {
  readonly words: Words<OwnRows, Rows>;
}

/** A match whose move may take from every heap: the reader says what to leave in each. */
export function LeaveMatch(props: Props): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const { match } = props;
  const { game, position, start, open } = match;
  const { heaps } = position;
  const [left, leave] = useDraft(match, heaps);
  const choose = (row: number, count: number): void => {
    if (open) leave(left.with(row, count));
  };
  const draft = {
    begun: left.some((count, row) => count !== heaps[row]),
    move: { heaps: left },
    cancel: () => leave(heaps),
    prompt: t("own.prompt"),
    status: game.rules.allows(position, { heaps: left })
      ? undefined
      : t("own.illegal", { before: heaps, after: left }),
  };

  return (
    <ComposedMatch draft={draft} {...props}>
      <div
        className={styles.heaps}
        role="group"
        aria-label={shared("board", { heaps })}
        tabIndex={-1}
        data-heaps={heaps.join(",")}
      >
        {heaps.map((heap, row) => {
          const kept = left[row] ?? heap;
          return (
            <div key={row}>
              <b>
                {BEFORE[row]} = {heap}
              </b>
              <span aria-hidden="true">
                {range(start.heaps[row] ?? 0).map((index) => (
                  <span
                    key={index}
                    onClick={() => choose(row, index === kept ? heap : Math.min(index, heap))}
                  >
                    <Stick
                      seed={row * 5 + index}
                      state={index < kept ? "standing" : index < heap ? "lifted" : "gone"}
                    />
                  </span>
                ))}
              </span>
              <NumberBox
                steps
                label={t("own.leave", { name: BEFORE[row] ?? "" })}
                value={kept}
                least={0}
                most={heap}
                onChange={(count) => choose(row, count)}
              />
            </div>
          );
        })}
      </div>
    </ComposedMatch>
  );
}
