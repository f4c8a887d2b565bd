import type { ReactElement } from "react";

/** The chess piece. */
export function King(): ReactElement {
  return (
    <svg viewBox="0 0 24 24">
      <path d="M11 1h2v2h2v2h-2v3.5c3-3 9-2 8 3-.5 2.5-3 4-3.5 6.5h-11C6 15.5 3.5 14 3 11.5c-1-5 5-6 8-3V5H9V3h2zM6 19.5h12V22H6z" />
    </svg>
  );
}
