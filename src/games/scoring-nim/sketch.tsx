import { RowsSketch } from "@/kit/sketches/RowsSketch";

export default (
  <>
    <RowsSketch heaps={[5, 4, 2]} />
    <path
      d="M176 112l8 17 19 2-14 13 4 19-17-9-17 9 4-19-14-13 19-2z"
      fill="var(--wood)"
      stroke="var(--wood-shade)"
    />
  </>
);
