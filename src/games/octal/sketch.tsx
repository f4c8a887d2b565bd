import { MatchRow } from "@/kit/sketches/MatchRow";

export default (
  <>
    <MatchRow x={20} y={66} count={3} pitch={22} height={52} />
    <g transform="rotate(14 108 70)">
      <MatchRow x={96} y={40} count={2} pitch={22} height={52} chosen={2} />
    </g>
    <MatchRow x={152} y={66} count={4} pitch={22} height={52} />
    <path d="M10 126h64M142 126h86" stroke="var(--line-strong)" strokeWidth="3" />
  </>
);
