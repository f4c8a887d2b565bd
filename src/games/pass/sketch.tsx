import { RowsSketch } from "@/kit/sketches/RowsSketch";

export default (
  <>
    <RowsSketch heaps={[3, 5, 7]} />
    <circle cx="190" cy="46" r="28" fill="var(--touch)" />
    <path d="M177 35l11 11-11 11m15-22 11 11-11 11" stroke="var(--on-fill)" strokeWidth="4" />
  </>
);
