import type { ReactElement } from "react";
import { show } from "@/text/phrase";
import { Cluster, Token } from "@/kit/layout/layout";
import type { Heaps } from "./positions";

interface Props {
  readonly losing: readonly Heaps[];
  readonly justify?: "start" | "center";
}

/** Positions that are losing for the player to move, each as a filled blue tile. */
export function PositionList({ losing, justify = "start" }: Props): ReactElement {
  return (
    <Cluster
      role="list"
      gap={1}
      justify={justify}
      vars={{ token: "1.7em", "token-padding": "0.4em" }}
    >
      {losing.map((heaps) => (
        <Token key={heaps.join()} role="listitem" look="P">
          {show(heaps)}
        </Token>
      ))}
    </Cluster>
  );
}
