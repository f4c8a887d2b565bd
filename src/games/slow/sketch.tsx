import { RowsSketch } from "@/kit/sketches/RowsSketch";

export default <RowsSketch heaps={[7, 5, 4, 3]} takes={[1, 0, 1, 1]} />;
