import { MatchRow } from "@/kit/sketches/MatchRow";

export default (
  <>
    <MatchRow x={24} y={92} count={8} pitch={26} height={56} />
    {[1, 3, 4].map((take) => (
      <path
        key={take}
        d={`M219 84a${13 * take} ${13 * take} 0 0 0 ${-26 * take} 0m-5-7 5 7 5-7`}
        stroke="var(--touch)"
        strokeWidth="2.5"
      />
    ))}
  </>
);
