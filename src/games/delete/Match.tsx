import { deleteNim } from "@/solver/games/delete/rules";
import { type DeleteWords, useDeleteWords } from "./words";

export { Board as default, fits } from "./Board";

export function useWords(): DeleteWords {
  return useDeleteWords(deleteNim);
}
