import type { ReactElement, ReactNode } from "react";
import { type Colours, colourInTurn, reasonFor } from "@/solver/game-graph";
import type { Outcome } from "@/solver/ruleset";
import { Button } from "@/kit/controls/Button";
import type { FrameProps } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useFields } from "@/kit/frame/use-field";
import { useMoment } from "@/kit/steps/use-moment";
import type { Stress } from "./MoveArrow";
import { Destinations } from "./Destinations";
import { colouredField, placeField } from "./graph-fields";
import type { Graph, Link, Place } from "./graph-layout";
import { GraphDrawing } from "./GraphDrawing";
import { game, namesIn } from "./positions";
import { useText } from "./text";
import { TwoRules } from "./TwoRules";

interface Colouring {
  readonly parts: Pick<FrameProps, "status" | "undo" | "children">;
  readonly colours: Colours;
  readonly done: boolean;
  readonly colourAll: () => void;
  readonly finish: ReactElement;
}

/** Colouring a graph by the two rules: choose a position, then say which it is. */
export function useColouring(graph: Graph): Colouring {
  const t = useText();
  const { places } = graph;
  const [{ coloured, at }, set] = useFields<{ coloured: readonly Place[]; at: Place | undefined }>({
    coloured: { field: colouredField(graph), initial: [] },
    at: { field: placeField(graph), initial: undefined },
  });
  const colours = colourInTurn(coloured, game.play);
  const done = colours.size === places.length;
  const reason = at && reasonFor(at, colours, game.play);
  const settled = at !== undefined && colours.has(at.key);
  const [refused, setRefused] = useMoment([at?.key, colours.size], false);

  const claim = (outcome: Outcome): void => {
    if (at && reason?.outcome === outcome) set({ coloured: [...coloured, at] });
    else setRefused(true);
  };
  const stressOf = ({ from, to }: Link): Stress | undefined => {
    if (at === undefined || reason === undefined) return undefined;
    if (from.key !== at.key) return at.options.length === 0 ? undefined : "faint";
    if (!refused && !settled) return "lit";
    if (!reason.evidence.some(({ key }) => key === to.key)) return undefined;
    return settled ? "lit" : reason.outcome ? "refutes" : "waits";
  };

  let status: ReactNode = t.rich(done ? "colour.done" : "colour.choose");
  if (at && reason) {
    const values = namesIn(at, reason.evidence);
    if (refused) status = t.rich(`wrong.${reason.rule}`, values);
    else if (settled && reason.rule !== "tooSoon") {
      status = (
        <>
          {t.rich(`because.${reason.rule}`, values)} {t.rich(done ? "colour.full" : "colour.more")}
        </>
      );
    } else if (reason.rule === "end") status = t.rich("colour.askEnd");
    else {
      status = (
        <>
          {t.rich("colour.ask", values)} <Destinations from={at} />
        </>
      );
    }
  }

  const rest = places.filter(({ key }) => !colours.has(key));
  const colourAll = (): void => set({ coloured: [...coloured, ...rest], at: undefined });
  return {
    colourAll,
    colours,
    done,
    finish: (
      <Button inactive={done} onClick={colourAll}>
        {t("colour.finish")}
      </Button>
    ),
    parts: {
      status: <LongStatus lines={[3, 3]}>{status}</LongStatus>,
      undo: {
        possible: coloured.length > 0,
        run: () => set({ coloured: coloured.slice(0, -1), at: coloured.at(-1) }),
      },
      children: (
        <GraphDrawing
          graph={graph}
          colours={colours}
          current={at}
          stressOf={stressOf}
          aside={<TwoRules used={settled || refused ? reason?.rule : undefined} />}
          under={(["N", "P"] as const).map((outcome) => (
            <Button key={outcome} inactive={!at || settled} onClick={() => claim(outcome)}>
              {at && !settled ? t.rich(`claim.${outcome}`) : t(`claim.${outcome}`)}
            </Button>
          ))}
          onPick={(place) => set({ at: place })}
        />
      ),
    },
  };
}
