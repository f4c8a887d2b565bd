/**
 * Most of axe's time goes on the contrast of text, and most text looks just like some other. So it
 * judges one piece of each look, and none of a look that it has passed on another page.
 */

export const NEW_LOOK = "data-new-look";

/**
 * Runs in the page. Puts `mark` on the first text of each look that is not among `passed`, and
 * returns those looks. A look is the text's class, colour and type, each layer that it lies in,
 * and whatever else decides whether axe judges it.
 */
export function markNewLooks(passed: ReadonlySet<string>, mark: string): string[] {
  const surrounds = new Map<Element, string>();
  const surround = (part: Element | null): string => {
    if (part === null) return "";
    if (!surrounds.has(part)) {
      const { backgroundColor, backgroundImage, opacity, position } = getComputedStyle(part);
      const off = part.matches(":disabled, [aria-disabled=true]");
      const own = `${[backgroundColor, backgroundImage, opacity, position, off]}`;
      const isPlain = own === "rgba(0, 0, 0, 0),none,1,static,false";
      const layer = isPlain ? "" : `>${part.getAttribute("class")} ${own}`;
      surrounds.set(part, surround(part.parentElement) + layer);
    }
    return surrounds.get(part)!;
  };
  const looks = new Set<string>();
  for (const part of document.querySelectorAll("body, body *")) {
    part.removeAttribute(mark);
    const words = [...part.childNodes].map((node) => (node instanceof Text ? node.data : ""));
    const text = ((part as HTMLInputElement).value || words.join("")).toString().trim();
    if (text === "" || !part.checkVisibility({ visibilityProperty: true })) continue;
    const { color, fontSize, fontWeight, textShadow } = getComputedStyle(part);
    const wordy = [/[\p{L}\p{N}]/u.test(text), text.length > 1];
    const look = `${surround(part)} ${[part.getAttribute("class"), color, fontSize, fontWeight, textShadow, wordy]}`;
    if (passed.has(look) || looks.has(look)) continue;
    looks.add(look);
    part.setAttribute(mark, "");
  }
  return [...looks];
}
