import { MatchRow } from "@/kit/sketches/MatchRow";
import { spaced, stamp } from "@/kit/sketches/Sketch";
import { Coins } from "@/kit/sketches/Things";

export default (
  <>
    <MatchRow x={28} y={22} count={9} pitch={23} height={48} chosen={3} />
    <path
      d={stamp(spaced(2, 16, 94, 110), "h98v50q0 22-22 22h-54q-22 0-22-22z")}
      fill="var(--wash)"
    />
    <Coins at={[...spaced(3, 39, 116, 26), ...spaced(3, 39, 143, 26)]} />
    <Coins at={[...spaced(3, 149, 116, 26), ...spaced(1, 149, 143, 26)]} />
  </>
);
