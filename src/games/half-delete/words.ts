import { halfDelete } from "@/solver/games/half-delete/rules";
import { deletingWords } from "../families/deleting/words";

export default deletingWords(halfDelete);
