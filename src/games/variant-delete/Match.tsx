import { variantDelete } from "@/solver/games/variant-delete/rules";
import { type DeleteWords, useDeleteWords } from "../delete/words";

export { Board as default, fits } from "../delete/Board";

export function useWords(): DeleteWords {
  return useDeleteWords(variantDelete);
}
