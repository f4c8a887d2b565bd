/** A review's link says `by=sender`, so that whoever opens it is not told "You lost". */
import { useLayoutEffect } from "react";
import { $state, change } from "@/state/state";
import { reworded } from "@/text/reworded";
import { keyOf, useScope } from "@/kit/frame/scope";
import type { ReviewedMatch } from "./review-props";

const [FIELD, SENDER] = ["by", "sender"];

/** What a link adds to a game. Between two people, neither is "you". */
export function senderField(
  { opponent }: Pick<ReviewedMatch, "opponent">,
  prefix = "",
): [key: string, text: string][] {
  return opponent === "friend" ? [] : [[prefix + FIELD, SENDER]];
}

/** While a game that was sent stands finished, its whole figure speaks of the sender. */
export function useSenderSpeech(): void {
  const scope = useScope();
  const { locale, setSpeak } = scope;
  const [key, movesKey] = [keyOf(scope, FIELD), keyOf(scope, "moves")];
  useLayoutEffect(() => {
    if ($state.get().get(key) !== SENDER) return undefined;
    const moves = $state.get().get(movesKey);
    setSpeak?.(() => reworded("review", locale, (usual) => ({ key: `sent.${usual}` })));
    return () => {
      setSpeak?.(undefined);
      // Whatever is played from here on is the reader's own.
      if ($state.get().get(movesKey) !== moves) change({ [key]: undefined });
    };
  }, [key, movesKey, locale, setSpeak]);
}
