import { colourInTurn } from "@/solver/game-graph";
import { type Field, listField } from "@/solver/input/fields";
import { Refusal, excerpt } from "@/solver/refusal";
import type { Graph, Place } from "./graph-layout";
import { game, nameOf } from "./positions";

/** One of `items`, by its name; or none. */
export function namedField<T>(
  items: readonly T[],
  name: (item: T) => string,
): Field<T | undefined> {
  return {
    read(raw) {
      const item = items.find((candidate) => name(candidate) === raw);
      if (item === undefined) throw new Refusal("unreadable", { text: excerpt(raw) });
      return item;
    },
    write: (item) => (item === undefined ? "" : name(item)),
  };
}

/** A position of this graph, written as in `1-2`; or none. */
export function placeField({ places }: Graph): Field<Place | undefined> {
  return namedField(places, ({ position }) => nameOf(position).join("-"));
}

/** Positions in the order of their colouring. The rules must have allowed each in its turn. */
export function colouredField(graph: Graph): Field<readonly Place[]> {
  const list = listField(placeField(graph), graph.places.length);
  return {
    read(raw) {
      const order = list.read(raw).filter((place) => place !== undefined);
      if (colourInTurn(order, game.play).size === order.length) return order;
      throw new Refusal("unreadable", { text: excerpt(raw) });
    },
    write: (order) => list.write(order),
  };
}
