import { type Random, seeded } from "@/solver/random";

/** This visit's luck: for replies and fresh exercises. Never call it while rendering. */
export const pageRandom: Random = seeded(Math.random() * 2 ** 32);
