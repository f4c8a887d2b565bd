import { spaced } from "@/kit/sketches/Sketch";
import { Balloons, Stones } from "@/kit/sketches/Things";

export default (
  <>
    <Balloons at={[...spaced(2, 78, 68, 84), [120, 54]]} floor={140} />
    <Stones at={spaced(5, 44, 138, 38)} />
    <path d="M22 141H218" stroke="var(--wood-shade)" strokeWidth="6" />
    <path d="M120 145l16 3-32 5 32 5-32 5 32 5-16 3m-24 0h48" stroke="var(--faint)" />
  </>
);
