import { allButOneDelete } from "@/solver/games/all-but-one-delete/rules";
import { deletingWords } from "../families/deleting/words";

export default deletingWords(allButOneDelete);
