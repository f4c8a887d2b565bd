import type { ReactElement } from "react";
import { useFigureText } from "@/kit/frame/text";
import { useText } from "./text";

export type RuleKey = `${"one-heap" | "two-heaps" | "minimum-match" | "up-to-half"}.rule`;

/** A rule in words, where the usual wording would print the limit's formula. */
export function Rule({ rule }: { readonly rule: RuleKey }): ReactElement {
  const t = useText();
  const shared = useFigureText();
  return (
    <>
      {t(rule)} {shared.rich("rule.stuck.normal")}
    </>
  );
}
