import { type ReactElement, type ReactNode, useState } from "react";
import { type Colours, colourInTurn, reasonFor } from "@/solver/game-graph";
import type { Outcome } from "@/solver/ruleset";
import { Button } from "@/kit/controls/Button";
import type { FrameProps } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useResets } from "@/kit/frame/reset";
import { useFields } from "@/kit/frame/use-field";
import type { Tone } from "./Arrow";
import { Destinations } from "./Destinations";
import { colouredField, placeField } from "./graph-fields";
import type { Graph, Link, Place } from "./graph-layout";
import { GraphDrawing } from "./GraphDrawing";
import { game, nameOf } from "./positions";
import { useText } from "./text";
import { TwoRules } from "./TwoRules";

interface Colouring {
  readonly parts: Pick<FrameProps, "status" | "undo" | "children">;
  readonly colours: Colours;
  readonly done: boolean;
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

  // A refusal belongs to one moment, so any change to the drawing withdraws it.
  const moment = JSON.stringify([useResets(), at?.key, colours.size]);
  const [refusedAt, setRefusedAt] = useState<string>();
  const refused = refusedAt === moment;
  if (refusedAt !== undefined && !refused) setRefusedAt(undefined);

  const claim = (outcome: Outcome): void => {
    if (at && reason?.outcome === outcome) set({ coloured: [...coloured, at] });
    else setRefusedAt(moment);
  };
  const toneOf = ({ from, to }: Link): Tone | undefined => {
    if (at === undefined || reason === undefined) return undefined;
    if (from.key !== at.key) return at.options.length === 0 ? undefined : "faint";
    if (!refused && !settled) return "lit";
    if (!reason.evidence.some(({ key }) => key === to.key)) return undefined;
    return settled ? "lit" : reason.outcome ? "refutes" : "waits";
  };

  let status: ReactNode = t.rich(done ? "colour.done" : "colour.choose");
  if (at && reason) {
    const values = {
      heaps: nameOf(at.position),
      to: nameOf((reason.evidence[0] ?? at).position),
    };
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
  return {
    colours,
    done,
    finish: (
      <Button
        inactive={done}
        onClick={() => set({ coloured: [...coloured, ...rest], at: undefined })}
      >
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
          toneOf={toneOf}
          aside={<TwoRules used={settled || refused ? reason?.rule : undefined} />}
          under={(["N", "P"] as const).map((outcome) => (
            <Button key={outcome} inactive={!at || settled} onClick={() => claim(outcome)}>
              {t.rich(`claim.${outcome}`)}
            </Button>
          ))}
          onPick={(place) => set({ at: place })}
        />
      ),
    },
  };
}
