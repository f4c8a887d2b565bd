import { type ReactElement, type ReactNode, useMemo } from "react";
import { flagField, listField, wholeField } from "@/solver/input/fields";
import { seeded } from "@/solver/random";
import { gasket } from "@/solver/sierpinski/graph";
import { eraseLoops, randomWalk, stepTo } from "@/solver/sierpinski/walk";
import { Button } from "@/kit/controls/Button";
import { ExerciseFrame } from "@/match/exercises/ExerciseFrame";
import { useFields } from "@/kit/frame/use-field";
import own from "./Erase.module.css";
import { Sheet, overVertex } from "./Sheet";
import styles from "./Sheet.module.css";
import { Toggles } from "./Toggles";
import { letterOf } from "./letters";
import { through } from "./plane";
import { useText } from "./text";
import { useSeed } from "./use-seed";

const GRAPH = gasket(2);
const VERTICES = GRAPH.points.length;
const STEPS = 11;

/** The loops that a walk closes, in order. */
function loopsOf(walk: readonly number[]): (readonly number[])[] {
  return walk
    .map((vertex, step) => stepTo(eraseLoops(walk.slice(0, step)), vertex).erased)
    .filter((loop) => loop.length > 0);
}

/** The first walk of a seed that gets somewhere, and closes a loop worth the name. */
function walkFor(seed: number): number[] {
  const random = seeded(seed);
  for (;;) {
    const walk = randomWalk(GRAPH, GRAPH.corners[1], STEPS, random);
    const loops = loopsOf(walk);
    const telling = loops.length > 1 && loops.some((loop) => loop.length > 3);
    if (telling && eraseLoops(walk).length > 5) return walk;
  }
}

const spelt = (vertices: readonly number[]): string => vertices.map(letterOf).join(" ");

/** Mark what is left of a walk once its loops are erased. A wrong answer is shown its mistake. */
export function Erase(): ReactElement {
  const t = useText();
  const [seed, reseed] = useSeed(3);
  const walk = useMemo(() => walkFor(seed), [seed]);
  const [{ marked, checked }, set] = useFields({
    marked: { field: listField(wholeField(0, VERTICES - 1), VERTICES), initial: [] },
    checked: { field: flagField, initial: false },
  });
  const [path, loops] = [eraseLoops(walk), loopsOf(walk)];
  const stray = marked.find((vertex) => !path.includes(vertex));
  const missed = path.find((vertex) => !marked.includes(vertex));
  const solved = checked && stray === undefined && missed === undefined;
  const lostIn = checked ? loops.findLast((loop) => loop.includes(stray ?? -1)) : undefined;

  let status: ReactNode = t("erase.ask", { count: marked.length });
  if (solved) status = t.rich("erase.right", { path: spelt(path) });
  else if (checked && stray !== undefined) {
    const values = { vertex: letterOf(stray), loop: spelt(lostIn ?? []) };
    status = t.rich(lostIn ? "erase.lost" : "erase.unvisited", values);
  } else if (checked) status = t.rich("erase.missed", { vertex: letterOf(missed ?? 0) });

  const toggles = GRAPH.points.map((_, vertex) => {
    const on = marked.includes(vertex);
    const flipped = on ? marked.filter((other) => other !== vertex) : [...marked, vertex];
    return {
      name: letterOf(vertex),
      text: letterOf(vertex),
      place: overVertex(GRAPH, vertex),
      on,
      flip: () => set({ marked: flipped, checked: false }),
    };
  });

  return (
    <ExerciseFrame
      task={t("erase.task")}
      goal={t("erase.goal")}
      status={status}
      solved={solved}
      question={String(seed)}
      hints={[
        t("erase.hint.first", { loop: spelt(loops[0] ?? []) }),
        t("erase.hint.all", { loops: loops.map(spelt) }),
        t("erase.answer", { path: spelt(path) }),
      ]}
      onFresh={reseed}
      actions={
        !solved && (
          <Button
            kind="primary"
            inactive={marked.length === 0}
            onClick={() => set({ checked: true })}
          >
            {t("erase.check")}
          </Button>
        )
      }
    >
      <div className={own.erase}>
        <p>
          {t("erase.walk")} <b>{spelt(walk)}</b>
        </p>
        <Sheet graph={GRAPH} overlay={<Toggles toggles={toggles} />}>
          {solved && <path className={styles.trail} d={through(GRAPH, path)} />}
          {lostIn && <path className={styles.erased} d={through(GRAPH, lostIn)} />}
        </Sheet>
      </div>
    </ExerciseFrame>
  );
}
