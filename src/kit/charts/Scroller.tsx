import type { ReactElement, ReactNode } from "react";

/** For what may be wider than a phone: it scrolls sideways, visibly, and by keyboard too. */
export function Scroller({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="scroller" role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
