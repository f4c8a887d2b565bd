import { variantDelete } from "@/solver/games/variant-delete/rules";
import { deletingWords } from "../families/deleting/words";

export default deletingWords(variantDelete);
