import type { ReactElement } from "react";
import { reasonFor } from "@/solver/game-graph";
import { ExerciseFrame } from "@/match/exercises/ExerciseFrame";
import { useFigureText } from "@/kit/frame/text";
import { game, namesIn } from "./positions";
import { useText } from "./text";
import { useColouring } from "./use-colouring";
import { useExerciseGraph } from "./use-exercise-graph";

export function ColourExercise(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const [graph, start, fresh] = useExerciseGraph("1-2-2");
  const { parts, colours, done, finish } = useColouring(graph);

  const next = graph.places.find(({ key }) => !colours.has(key));
  const reason = next && reasonFor(next, colours, game.play);
  const values = next && reason && namesIn(next, reason.evidence);
  return (
    <ExerciseFrame
      {...parts}
      task={t("three-rows.task")}
      goal={shared.rich("rule.misere")}
      solved={done}
      question={`${start} ${colours.size}`}
      onFresh={fresh}
      hints={
        values && reason.rule !== "tooSoon"
          ? [
              t("three-rows.hint", values),
              <>
                <p>{t.rich(`because.${reason.rule}`, values)}</p>
                {finish}
              </>,
            ]
          : []
      }
    />
  );
}
