import { RowsSketch } from "@/kit/sketches/RowsSketch";

export default <RowsSketch heaps={[9, 6]} takes={[7, 0]} />;
