import { CarvingSketch } from "../families/deleting/CarvingSketch";

export default <CarvingSketch heaps={[3, 5, 6, 9]} move={[[], [2, 3], [], [4, 5]]} />;
