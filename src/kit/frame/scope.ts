import { type Dispatch, type SetStateAction, createContext, useContext } from "react";
import type { Input } from "@/state/notebook";
import type { Role } from "@/state/state";
import type { Locale } from "@/text/locale";
import type { Speak } from "@/text/words";

/** Which figure a component is part of. */
export interface Scope {
  readonly id: string;
  readonly locale: Locale;
  /** The lesson that the figure belongs to. The board of a /play/ page has none. */
  readonly slug?: string;
  /** The figure shows who wins without being asked, so Discover mode covers it. */
  readonly spoils?: boolean;
  /** Its board offers no help until the game is over. */
  readonly unaided?: boolean;
  /** At build time only: hears of each value that the figure reads. */
  readonly onRead?: (key: string, input: Input<unknown>, role: Role) => void;
  /** Stands in for the page's strings, where the players have names. */
  readonly speak?: Speak;
  readonly setSpeak?: Dispatch<SetStateAction<Speak | undefined>>;
}

export const ScopeContext = createContext<Scope | undefined>(undefined);

export function useScope(): Scope {
  const scope = useContext(ScopeContext);
  if (scope === undefined) throw new Error("A figure must be inside a ScopeContext");
  return scope;
}

/** The URL key of a figure's own field. A /play/ page has one figure, so it needs no prefix. */
export function keyOf({ id, slug }: Scope, name: string): string {
  return slug === undefined ? name : `${id}.${name}`;
}
