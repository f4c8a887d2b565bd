import { ringWords } from "../families/ring/words";

export default ringWords({ closes: false });
