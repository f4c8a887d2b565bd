import { type ReactElement, type ReactNode } from "react";
import { piecesOf } from "@/solver/games/graph/edges";
import { choiceField } from "@/solver/input/fields";
import { Board } from "@/kit/boards/Board";
import { Button } from "@/kit/controls/Button";
import { Switch } from "@/kit/controls/Switch";
import { Frame, type FrameProps } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useMoment } from "@/kit/steps/use-moment";
import { useWords } from "@/match/words";
import { useMatch } from "@/match/use-match";
import { Drawing, Knot, Vertex } from "@/games/graph/Drawing";
import { spansOf } from "@/games/graph/layout";
import GraphMatch from "@/games/graph/Match";
import graphWords from "@/games/graph/words";
import { Threads } from "@/games/graph/Threads";
import { game } from "./game";
import { MOST, PAIRS, PEGS, POINTS, drawingField, graphOf } from "./pegs";
import { useText } from "./text";

const MODES = ["draw", "play"] as const;
const WANTED_EDGES = 5;
const FIRST: Readonly<Record<string, number>> = { AB: 2, BC: 1, BE: 3, DE: 2 };

/** The reader strings edges between six pegs, and then plays on them. */
export function Draw(): ReactElement {
  const t = useText();
  const words = useWords(graphWords);
  const [weights, setWeights] = useField(
    "weights",
    drawingField,
    PAIRS.map((pair) => FIRST[pair] ?? 0),
    "setup",
  );
  const [mode, setMode] = useField("mode", choiceField(MODES), "draw", "setup");
  const [{ peg, full }, setHeld] = useMoment<{ peg?: string; full?: boolean }>(weights, {});
  const position = graphOf(weights);
  const { edges, heaps } = position;
  const match = useMatch(game, position, { pauseWhen: () => mode === "draw" });

  const controls = (
    <Switch
      label={t("draw.mode")}
      options={MODES.map((value) => ({ value, label: t(`draw.${value}`) }))}
      value={mode}
      onChange={setMode}
    />
  );

  const weigh = (edge: string, weight: number): void =>
    setWeights(PAIRS.map((pair, at) => (pair === edge ? weight : (weights[at] ?? 0))));
  const press = (pressed: string): void => {
    const edge = [peg, pressed].sort().join("");
    if (peg === undefined) setHeld({ peg: pressed });
    else if (peg === pressed) setHeld({});
    else if (edges.includes(edge)) weigh(edge, 0);
    else if (edges.length < MOST.edges) weigh(edge, 1);
    else setHeld({ full: true });
  };

  function statusOf(): ReactNode {
    if (peg) return t.rich("draw.from", { vertex: peg });
    if (full) return t.rich("draw.full", { most: MOST.edges });
    if (edges.length === 0) return t.rich("draw.empty");
    const [move] = game.winningMoves(position, 1);
    const count = edges.length;
    const found = count >= WANTED_EDGES && piecesOf(edges).length === 1;
    return move
      ? t.rich("draw.N", { count, move: words.move(move, position) })
      : t.rich(found ? "draw.found" : "draw.P", { count });
  }

  const spans = spansOf(edges, POINTS);
  const skeins = spans.map((span, row) => (
    <Threads key={edges[row]} span={span} weight={heaps[row] ?? 0} />
  ));
  const editor = (): FrameProps => ({
    goal: t("draw.goal", { most: MOST.weight }),
    controls,
    status: statusOf(),
    actions: (
      <Button inactive={edges.length === 0} onClick={() => setWeights(PAIRS.map(() => 0))}>
        {t("draw.clear")}
      </Button>
    ),
    children: (
      <Board label={t("draw.board")} width="24rem" keys={{ escape: () => setHeld({}) }}>
        <Drawing lines={skeins}>
          {PEGS.map((vertex) => (
            <Vertex
              key={vertex}
              at={POINTS[vertex]}
              label={t("draw.peg", { vertex })}
              pressed={vertex === peg}
              onClick={() => press(vertex)}
            >
              {vertex}
            </Vertex>
          ))}
          {spans.map(({ knot }, row) => {
            const [edge = "", weight = 0] = [edges[row], heaps[row]];
            const add = (): void => weigh(edge, weight < MOST.weight ? weight + 1 : 0);
            return (
              <Knot key={edge} at={knot} label={t("draw.edge", { edge, weight })} onClick={add}>
                {weight}
              </Knot>
            );
          })}
        </Drawing>
      </Board>
    ),
  });

  // Both modes stand in one frame, so that the switch between them keeps the focus.
  const playing = mode === "play" && edges.length > 0;
  return (
    <GraphMatch
      match={match}
      points={POINTS}
      controls={controls}
      frame={(parts) => <Frame {...(playing ? parts : editor())} />}
    />
  );
}
