import { RowsSketch } from "@/kit/sketches/RowsSketch";

export default <RowsSketch heaps={[10, 9, 7, 4]} takes={[1, 2, 3, 4]} />;
