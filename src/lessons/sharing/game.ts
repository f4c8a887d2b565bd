import { gameOf } from "@/solver/game";
import { nim } from "@/solver/games/nim/rules";
import { sharing } from "@/solver/games/sharing/rules";

export const SHARING = gameOf(sharing, "normal");
export const NIM = gameOf(nim, "normal");
