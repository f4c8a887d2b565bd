import type { ReactElement } from "react";

/** A chess rook in the colour of the ink, as large as its box. */
export function Rook(): ReactElement {
  return (
    <svg viewBox="0 0 48 48" width="100%" aria-hidden="true">
      <ellipse cx="24" cy="42.5" rx="15" ry="2.2" fill="#000" opacity="0.2" />
      <path
        d="M13 6h5v4h3.5V6h5v4H30V6h5v9.5L31 19c0 5 .6 9.5 1.8 13l2.7 2.5V37h1a1.5 1.5 0 0 1 1.5 1.5V42H10v-3.5a1.5 1.5 0 0 1 1.5-1.5h1v-2.5l2.7-2.5c1.2-3.5 1.8-8 1.8-13l-4-3.5z"
        fill="var(--ink)"
        stroke="var(--card)"
        strokeWidth="2"
        strokeLinejoin="round"
        paintOrder="stroke"
      />
      <g fill="none" stroke="var(--card)" strokeLinecap="round">
        <path d="M15 15h18M18.5 19h11M17 32h14M14 37h20" opacity="0.75" />
        <path d="M20.5 22c-.1 2.5-.4 5-.9 7" strokeWidth="1.5" opacity="0.35" />
      </g>
    </svg>
  );
}
