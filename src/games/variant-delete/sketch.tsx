import { CarvingSketch } from "../families/deleting/CarvingSketch";

export default <CarvingSketch heaps={[7, 4]} move={[[2, 5], []]} />;
