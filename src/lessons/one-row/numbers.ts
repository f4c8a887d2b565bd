import { STICKS, isLosing, sizes } from "@/games/one-row/rows";

/** The losing sizes of the game that the lesson works out in full. */
export const LOSING = sizes(1, STICKS).filter((size) => isLosing(size));

/** The row that is tried under both endings. */
export const SEVEN = 7;

export const MOST_STICKS = 60;
export const HIGHEST_LIMIT = 9;

/** The counting game: the numbers not yet said are its sticks. */
export const COUNT = { target: 23, max: 4 };
