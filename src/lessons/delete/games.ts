import { gameOf } from "@/solver/game";
import { deleteNim } from "@/solver/games/delete/rules";
import { variantDelete } from "@/solver/games/variant-delete/rules";

export const DELETE = gameOf(deleteNim, "normal");
export const VARIANT = gameOf(variantDelete, "normal");
