/** `LESSONS=a,b` and `PAGES=play,lab` ask for a quick build of just those. */

function namesIn(variable: string | undefined): string[] {
  return variable?.split(/[\s,]+/).filter(Boolean) ?? [];
}

export const CHOSEN_LESSONS: readonly string[] = namesIn(process.env.LESSONS);

/** Each is the first segment of a route, or `index` for the home page. */
export const CHOSEN_PAGES: readonly string[] = namesIn(process.env.PAGES);

export const WHOLE_SITE: boolean = CHOSEN_LESSONS.length + CHOSEN_PAGES.length === 0;
