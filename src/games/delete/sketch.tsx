import { CarvingSketch } from "../families/deleting/CarvingSketch";

export default <CarvingSketch heaps={[6, 9]} move={[[], [3, 5]]} />;
