import { gameOf } from "@/solver/game";
import { allButOneDelete } from "@/solver/games/all-but-one-delete/rules";
import { halfDelete } from "@/solver/games/half-delete/rules";
import { noMoreThanHalfDelete } from "@/solver/games/no-more-than-half-delete/rules";

export const ALL_BUT_ONE = gameOf(allButOneDelete, "normal");
export const UP_TO_HALF = gameOf(noMoreThanHalfDelete, "normal");
export const HALF = gameOf(halfDelete, "normal");
