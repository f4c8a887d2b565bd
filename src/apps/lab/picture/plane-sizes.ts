/** Past these, rings and numbers would only blur the losing positions. */
export const LARGEST_RINGED = 20;
export const LARGEST_NUMBERED = 31;
