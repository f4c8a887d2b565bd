import { colourInTurn } from "@/solver/game-graph";
import { type Field, listField } from "@/solver/input/fields";
import { Refusal, excerpt } from "@/solver/refusal";
import type { Graph, Place } from "./graph-layout";
import { game, nameOf } from "./positions";

/** A position of this graph, written as in `1-2`; or none. */
export function placeField({ places }: Graph): Field<Place | undefined> {
  const write = (place: Place | undefined): string =>
    place ? nameOf(place.position).join("-") : "";
  return {
    read(raw) {
      const place = places.find((candidate) => write(candidate) === raw);
      if (place === undefined) throw new Refusal("unreadable", { text: excerpt(raw) });
      return place;
    },
    write,
  };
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
