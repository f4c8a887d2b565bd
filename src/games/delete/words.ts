import { deleteNim } from "@/solver/games/delete/rules";
import { deletingWords } from "../families/deleting/words";

export default deletingWords(deleteNim);
