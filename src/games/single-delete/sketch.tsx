import { CarvingSketch } from "../families/deleting/CarvingSketch";

export default <CarvingSketch heaps={[4, 6, 7, 10]} move={[[4], [], [7], [3, 7]]} />;
