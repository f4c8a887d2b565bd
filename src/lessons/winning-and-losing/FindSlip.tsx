import type { ReactElement, ReactNode } from "react";
import { colourInTurn, reasonFor } from "@/solver/game-graph";
import { wholeField } from "@/solver/input/fields";
import { between } from "@/solver/random";
import { ExerciseFrame } from "@/match/exercises/ExerciseFrame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { pageRandom } from "@/kit/frame/page-random";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { placeField } from "./graph-fields";
import { GraphDrawing } from "./GraphDrawing";
import { game, namesIn, sticksIn } from "./positions";
import { useText } from "./text";
import { TwoRules } from "./TwoRules";
import { useExerciseGraph } from "./use-exercise-graph";

/** Places that every exercise graph has, above its two obvious ones. */
const SLIPS = { least: 2, most: 7 };

/** Someone broke the rules once, and carried on faithfully. Where? */
export function FindSlip(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const [graph, start, fresh] = useExerciseGraph("1-1-3");
  const [index, setIndex] = useField("slip", wholeField(SLIPS.least, SLIPS.most), 5, "setup");
  const [at, setAt] = useField("at", placeField(graph), undefined);
  const slip = graph.places[index];
  if (slip === undefined) throw new Error(`The graph of ${start} is too small`);

  const colours = colourInTurn(graph.places, game.play, slip.key);
  const solved = at?.key === slip.key;
  const reason = at && reasonFor(at, colours, game.play);
  const explained = (place: typeof slip): ReactNode => {
    const { rule, evidence } = reasonFor(place, colours, game.play);
    const verdict = place.key === slip.key ? "broken" : "kept";
    return rule !== "tooSoon" && t.rich(`${verdict}.${rule}`, namesIn(place, evidence));
  };

  return (
    <ExerciseFrame
      task={t("find-the-slip.task")}
      goal={shared.rich("rule.misere")}
      solved={solved}
      wrong={at !== undefined && !solved}
      status={
        <LongStatus lines={[3, 3]}>
          {at ? (
            <>
              {t.rich(solved ? "find-the-slip.right" : "find-the-slip.wrong")} {explained(at)}
            </>
          ) : (
            t("find-the-slip.choose")
          )}
        </LongStatus>
      }
      question={`${start} ${index}`}
      hints={[
        t.rich("find-the-slip.hint"),
        t("find-the-slip.level", { count: sticksIn(slip.position) }),
        explained(slip),
      ]}
      onFresh={() => {
        fresh();
        setIndex(between(pageRandom, SLIPS.least, SLIPS.most));
      }}
    >
      <GraphDrawing
        graph={graph}
        colours={colours}
        current={at}
        stressOf={({ from, to }) => {
          if (at === undefined) return undefined;
          const cited = from.key === at.key && reason?.evidence.some(({ key }) => key === to.key);
          return cited ? (solved ? "refutes" : "lit") : "faint";
        }}
        aside={<TwoRules used={reason?.rule} />}
        onPick={setAt}
      />
    </ExerciseFrame>
  );
}
