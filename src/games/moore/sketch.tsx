import { RowsSketch } from "@/kit/sketches/RowsSketch";

export default <RowsSketch heaps={[3, 4, 6, 7]} takes={[0, 2, 0, 4]} />;
