import { noMoreThanHalfDelete } from "@/solver/games/no-more-than-half-delete/rules";
import { deletingWords } from "../families/deleting/words";

export default deletingWords(noMoreThanHalfDelete);
