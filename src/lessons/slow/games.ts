import { gameOf } from "@/solver/game";
import { moore } from "@/solver/games/moore/rules";
import { slow } from "@/solver/games/slow/rules";

export const mooreGame = gameOf(moore, "normal");
export const slowGame = gameOf(slow, "normal");
export const slowMisere = gameOf(slow, "misere");

/** What the table of clocks can hold on a phone. */
export const BOUNDS = { rows: { most: 6 }, sticks: { most: 15 } };
