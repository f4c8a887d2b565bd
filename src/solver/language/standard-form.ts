import { LIMITS } from "../limits";
import { FUNCTIONS, admitsNot, isMembership } from "./operations";
import { type Token, refusalAt } from "./tokens";

/** Plain brackets are written as a call of this name, because jsep's tree does not keep them. */
export const GROUP = "_";

const CLOSERS: Readonly<Record<string, string>> = { "⌊": "⌋", "⌈": "⌉", "{": "}" };

interface Bracket {
  readonly open: Token;
  readonly callee: Token | undefined;
  /** Whether it follows `in`. */
  readonly isList: boolean;
  count: number;
}

function close(bracket: Bracket | undefined, token: Token): void {
  const shape = /[⌋⌉}]/.test(token.text) ? token.text : undefined;
  if (bracket === undefined || CLOSERS[bracket.open.text] !== shape) {
    throw refusalAt("formulaUnexpected", token);
  }
  const { callee, count } = bracket;
  if (callee === undefined) return;
  const { least = 1, most = 1 } = FUNCTIONS.get(callee.word) ?? {};
  if (count < least || count > most) throw refusalAt("formulaArguments", callee, { least, count });
}

/**
 * The tokens as text that jsep reads as intended, with `2k` spelt `2 * k`. Faults are caught here,
 * while each token still knows its place: jsep's tree has no places, and it lets `1 2` pass.
 */
export function standardForm(tokens: readonly Token[], end: number): string {
  const words: string[] = [];
  const brackets: Bracket[] = [];
  let previous: Token | undefined;
  let afterValue = false;

  for (const token of tokens) {
    const { kind, word } = token;
    const callee = previous?.kind === "function" ? previous : undefined;
    if (callee !== undefined && kind !== "open") throw refusalAt("formulaCall", callee);
    const isList = previous !== undefined && isMembership(previous.word);
    if (isList && kind !== "open") throw refusalAt("formulaList", previous as Token);
    // Elsewhere, {x} could be the fractional part.
    if (token.text === "{" && !isList) throw refusalAt("formulaUnexpected", token);
    // In max(1,000), nobody means a 1 and a 0.
    if (previous?.kind === "comma" && /^0\d\d$/.test(word)) throw refusalAt("leadingZero", token);

    if (word === "not") {
      if (afterValue || !admitsNot(previous?.word ?? ""))
        throw refusalAt("formulaUnexpected", token);
      words.push("1");
    } else if (kind === "operator" || kind === "close" || kind === "comma") {
      if (!afterValue && word !== "-" && word !== "+") throw refusalAt("formulaOperand", token);
    } else if (afterValue) {
      if (kind === "number") throw refusalAt("formulaOperator", token);
      words.push("*");
    }

    if (kind === "open") {
      if (brackets.push({ open: token, callee, isList, count: 1 }) > LIMITS.formulaDepth) {
        throw refusalAt("formulaTooDeep", token, { most: LIMITS.formulaDepth });
      }
      if (callee === undefined) words.push(GROUP);
    } else if (kind === "close") {
      close(brackets.pop(), token);
    } else if (kind === "comma") {
      const bracket = brackets.at(-1);
      if (!bracket || !(bracket.callee || bracket.isList)) throw refusalAt("formulaComma", token);
      bracket.count++;
    }

    words.push(word);
    previous = token;
    afterValue = kind === "number" || kind === "variable" || kind === "close";
  }

  if (previous?.kind === "function") throw refusalAt("formulaCall", previous);
  if (!afterValue) throw refusalAt("formulaOperand", { text: "", at: end });
  const unclosed = brackets.pop();
  if (unclosed !== undefined) throw refusalAt("formulaUnclosed", unclosed.open);
  return words.join(" ");
}
