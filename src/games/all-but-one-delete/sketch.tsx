import { CarvingSketch } from "../families/deleting/CarvingSketch";

export default <CarvingSketch heaps={[7, 8, 10]} move={[[], [], [2, 3, 5]]} />;
