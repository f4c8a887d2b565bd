import { type ReactElement, type ReactNode, useState } from "react";
import type { Speak } from "@/text/words";
import { type Scope, ScopeContext } from "./scope";

/** The scope of a figure that may hold a match, whose review can rename the players. */
export function MatchScope({ children, ...scope }: Scope & { children: ReactNode }): ReactElement {
  const [speak, setSpeak] = useState<Speak>();
  return <ScopeContext value={{ ...scope, speak, setSpeak }}>{children}</ScopeContext>;
}
