import { singleDelete } from "@/solver/games/single-delete/rules";
import { deletingWords } from "../families/deleting/words";

export default deletingWords(singleDelete);
