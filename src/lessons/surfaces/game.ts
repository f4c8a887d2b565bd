import { gameOf } from "@/solver/game";
import { surfaces } from "@/solver/games/surfaces/rules";

export const GAME = gameOf(surfaces, "normal");
