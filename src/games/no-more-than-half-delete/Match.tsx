import { noMoreThanHalfDelete } from "@/solver/games/no-more-than-half-delete/rules";
import { type DeleteWords, useDeleteWords } from "../families/deleting/words";

export { Board as default, fits } from "../families/deleting/Board";

export function useWords(): DeleteWords {
  return useDeleteWords(noMoreThanHalfDelete);
}
