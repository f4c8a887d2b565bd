import type { ReactElement } from "react";
import { losingSizes } from "@/solver/nim-sum";
import { Frame } from "@/kit/frame/Frame";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { BundleBoard } from "./BundleBoard";
import styles from "./CoverARow.module.css";
import { RowsEntry } from "./RowsControls";
import { SURPRISE, bundledRows, game } from "./positions";
import { useText } from "./text";
import { useSteps } from "./use-steps";

/** Finds every winning move, by asking of each row in turn what it would have to become. */
export function CoverARow(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const [heaps, setHeaps] = useField("heaps", bundledRows, SURPRISE, "setup");
  const wins = game.winningMoves({ heaps });
  const [win] = wins;
  const { step, undo, button } = useSteps([
    ...heaps.map((_, row) => t("cover-a-row.cover", { row: row + 1 })),
    t(win ? "cover-a-row.play" : "cover-a-row.uncover"),
  ]);
  useGoal(step >= heaps.length);

  const trials = losingSizes(heaps, "normal").map((size, row) => {
    const heap = heaps[row] ?? 0;
    const target = Number(size);
    const kind = target < heap ? "shorter" : target > heap ? "longer" : "same";
    return { kind, values: { row: row + 1, heap, target, take: heap - target } } as const;
  });
  const trial = trials[step - 1];
  const played = step > heaps.length ? win : undefined;
  const shown = played ? game.rules.apply({ heaps }, played).heaps : heaps;
  const ending = step === 0 ? "start" : played ? "played" : "none";

  return (
    <Frame
      goal={t("cover-a-row.goal")}
      controls={<RowsEntry heaps={heaps} onChange={setHeaps} />}
      status={
        trial
          ? t.rich(`cover-a-row.${trial.kind}`, trial.values)
          : t.rich(`cover-a-row.${ending}`, { count: wins.length, heaps: shown })
      }
      actions={button}
      undo={undo}
    >
      <BundleBoard
        heaps={shown}
        start={heaps}
        last={played}
        covered={trial && step - 1}
        digits={shared("nimSum")}
      />
      <ol className={styles.trials}>
        {trials.map(({ kind, values }, row) => (
          <li key={row} data-kind={row < step ? kind : "waiting"}>
            <b>
              {values.heap} → {row < step ? values.target : "?"}
            </b>{" "}
            {row < step
              ? t(`cover-a-row.note.${kind}`, values)
              : shared("row", { row: values.row })}
          </li>
        ))}
      </ol>
    </Frame>
  );
}
