import { variantDelete } from "@/solver/games/variant-delete/rules";
import { type DeleteWords, useDeleteWords } from "../families/deleting/words";

export { Board as default, fits } from "../families/deleting/Board";

export function useWords(): DeleteWords {
  return useDeleteWords(variantDelete);
}
