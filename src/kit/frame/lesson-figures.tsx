import { type ComponentType, type ReactElement, useEffect, useMemo } from "react";
import type { Notebook } from "@/state/notebook";
import { $rejected, restart } from "@/state/state";
import { Boundary } from "./Boundary";
import { MatchScope } from "./MatchScope";
import { type Scope, useScope } from "./scope";
import { type Inputs, useStored } from "./use-field";
import { useDeferredOffscreen } from "./use-deferred-offscreen";

export type IslandProps = Pick<Scope, "id" | "locale" | "onRead">;

export interface FigureSpec<I> {
  readonly view: ComponentType<never>;
  readonly reads: readonly (keyof I)[];
  readonly spoils: boolean;
}

/**
 * A figure: its component, and the notebook inputs that arrive as its props. Set `spoils` when it
 * shows who wins, or the rule, before the reader has done anything.
 */
export function figure<I, const K extends keyof I = never>(
  view: ComponentType<NoInfer<Pick<I, K>>>,
  { reads = [], spoils = false }: { reads?: readonly K[]; spoils?: boolean } = {},
): FigureSpec<I> {
  return { view: view as ComponentType<never>, reads, spoils };
}

function Fed<I>({ spec, notebook }: { spec: FigureSpec<I>; notebook: Notebook<I> }): ReactElement {
  const inputs = Object.fromEntries(spec.reads.map((name) => [name, notebook.inputs[name]]));
  const [latest] = useStored(inputs as Inputs<object>, "input", (name) => name);
  const values = useDeferredOffscreen(latest);
  const { id } = useScope();
  // A game in a link makes no sense once a number that it began from has been refused.
  useEffect(() => {
    if (spec.reads.some((name) => $rejected.get().has(String(name)))) restart(id);
  }, [id, spec]);
  const View = spec.view as ComponentType<object>;
  return useMemo(() => <View {...values} />, [View, values]);
}

/** The one island of a lesson. It draws whichever of the lesson's figures has the given id. */
export function lessonFigures<I>(
  slug: string,
  notebook: Notebook<I>,
  figures: Readonly<Record<string, FigureSpec<NoInfer<I>>>>,
): (props: IslandProps) => ReactElement {
  return function LessonFigure({ id, locale, onRead }) {
    const spec = figures[id];
    if (spec === undefined) throw new Error(`Add "${id}" to src/lessons/${slug}/figures.ts`);
    return (
      <MatchScope id={id} slug={slug} locale={locale} spoils={spec.spoils} onRead={onRead}>
        <Boundary>
          <Fed spec={spec} notebook={notebook} />
        </Boundary>
      </MatchScope>
    );
  };
}
