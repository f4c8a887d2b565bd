import type { ReactElement, ReactNode } from "react";
import { type Shape, readingWith } from "@/solver/families/ring/shapes";
import { Stack } from "@/kit/layout/layout";
import { Arcs } from "./Arcs";
import { RingPicture } from "./RingPicture";

interface Props {
  readonly heaps: readonly number[];
  /** The families of P-positions for this ring. */
  readonly shapes: readonly Shape[];
  /** What to say, given the family that the ring is in, if any, and how to read it. */
  readonly say: (family: number | undefined, reading: readonly number[]) => ReactNode;
}

/** Why a ring has its verdict: turned so that its balances show, or in none of the families. */
export function ShapeWorking({ heaps, shapes, say }: Props): ReactElement {
  const readings = shapes.map((shape) => readingWith(shape, heaps));
  const family = readings.findIndex(Boolean);
  const [reading, shape] = [readings[family], shapes[family]];
  if (!reading || !shape) return <p>{say(undefined, heaps)}</p>;
  return (
    <Stack gap={2}>
      <p>{say(family, reading)}</p>
      <RingPicture heaps={reading} width="15rem">
        <Arcs heaps={reading} balances={shape.balances} />
      </RingPicture>
    </Stack>
  );
}
