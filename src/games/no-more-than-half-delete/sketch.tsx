import { CarvingSketch } from "../families/deleting/CarvingSketch";

export default <CarvingSketch heaps={[3, 4, 7, 6, 9]} move={[[], [1, 3], [7], [], [3, 6]]} />;
