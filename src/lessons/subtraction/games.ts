import { gameOf } from "@/solver/game";
import { subtraction } from "@/solver/games/subtraction/rules";
import { membersField, takesFrom } from "@/solver/families/subtraction/set";
import { type Strip, wind } from "@/solver/families/subtraction/windows";

export const GAME = gameOf(subtraction, "normal");

export const FIRST_SET: readonly number[] = [1, 3, 4];
export const FIRST_HEAP = 20;
export const HUGE_HEAP = 10n ** 15n;
/** Its values fall into two false patterns before the true one. */
export const MISLEADING_SET: readonly number[] = [1, 4, 10];
export const SET_WITHOUT_ONE: readonly number[] = [2, 3];

/** Up to here a window fits across a phone, and every period is proved within 75 heaps. */
export const LARGEST_MEMBER = 10;
export const LARGEST_L = 9;

export const smallSetField = membersField(LARGEST_MEMBER);

export function familySet(L: number, triple: boolean): readonly number[] {
  return triple ? [1, L, L + 1] : [1, L];
}

/** Each legal move from a heap of any size, with the Grundy value that it leaves. */
export function optionsOf(
  set: readonly number[],
  strip: Strip,
  heap: bigint,
): { take: number; value: number }[] {
  return takesFrom(set, heap).map((take) => ({
    take,
    value: strip.at(wind(strip, heap - BigInt(take)).twin),
  }));
}
