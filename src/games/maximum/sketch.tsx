import { RowsSketch } from "@/kit/sketches/RowsSketch";

export default <RowsSketch heaps={[3, 7, 11]} takes={[1, 3, 5]} />;
