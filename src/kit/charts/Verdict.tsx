import type { ReactElement } from "react";
import type { Outcome } from "@/solver/ruleset";
import { useFigureText } from "../frame/text";
import type { BoxProps } from "../layout/Box";
import { Token } from "../layout/layout";

interface Props extends BoxProps {
  /** Nothing while it is not yet known. */
  readonly outcome: Outcome | undefined;
  /** Outlines it, as the position in play. */
  readonly current?: boolean;
}

/** A position as a token that wears its verdict, and says it to a screen reader. */
export function Verdict({ outcome, children, current, ...box }: Props): ReactElement {
  const t = useFigureText();
  return (
    <Token
      look={outcome ?? "unknown"}
      outline={current && "current"}
      data-outcome={outcome}
      {...box}
    >
      {children}
      {outcome && <span className="visually-hidden"> {t(`outcome.${outcome}`)}</span>}
    </Token>
  );
}
