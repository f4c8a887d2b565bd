import type { ReactElement } from "react";
import { show } from "@/text/phrase";
import { Cluster, Token } from "@/kit/layout/layout";
import type { Place } from "./graph-layout";
import { nameOf } from "./positions";

/** Where a position's arrows lead. Each has a tile, since positions are full of commas already. */
export function Destinations({ from }: { from: Place }): ReactElement {
  return (
    <Cluster
      as="span"
      role="list"
      justify="start"
      gap={1}
      vars={{ token: "1.4em", "token-padding": "var(--space-1)" }}
    >
      {from.options.map(({ key, position }) => (
        <Token key={key} role="listitem" look="wash">
          <b>{show(nameOf(position))}</b>
          <span className="visually-hidden">;</span>
        </Token>
      ))}
    </Cluster>
  );
}
