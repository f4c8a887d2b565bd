import { spaced } from "@/kit/sketches/Sketch";
import { Stones } from "@/kit/sketches/Things";

export default (
  <>
    <Stones at={[...spaced(3, 32, 112, 36), ...spaced(2, 50, 87, 36)]} />
    <Stones at={[...spaced(3, 154, 112, 25), ...spaced(2, 166, 95, 25)]} light />
    <path d="M12 116H228" stroke="var(--wood-shade)" strokeWidth="6" />
    <path d="M120 121l18 28h-36z" fill="var(--faint)" />
  </>
);
