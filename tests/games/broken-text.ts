/** The first value or placeholder that leaked into this markup, with what stands round it. */
export function brokenTextIn(html: string): string | undefined {
  const at = html.search(/undefined|NaN|\[object|\{\w+\}/);
  return at < 0 ? undefined : html.slice(Math.max(0, at - 40), at + 50);
}
