import { allButOneDelete } from "@/solver/games/all-but-one-delete/rules";
import { type DeleteWords, useDeleteWords } from "../delete/words";

export { Board as default, fits } from "../delete/Board";

export function useWords(): DeleteWords {
  return useDeleteWords(allButOneDelete);
}
