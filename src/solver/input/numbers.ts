import { LIMITS } from "../limits";
import { Refusal, excerpt } from "../refusal";

const FULL_WIDTH_OFFSET = 0xfee0;

/**
 * Folds look-alike characters into ASCII. Unicode's NFKC would go too far: it reads 10² as 102.
 */
export function fold(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) =>
      String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET),
    )
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/、/g, ",")
    .trim();
}

function readDigits(token: string): bigint {
  const text = excerpt(token);
  if (/^\d+$/.test(token)) {
    if (token.length > 1 && token.startsWith("0")) throw new Refusal("leadingZero", { text });
    if (token.length > LIMITS.digits) throw new Refusal("tooManyDigits", { most: LIMITS.digits });
    return BigInt(token);
  }
  if (/^-[\d.]/.test(token)) throw new Refusal("negative", { text });
  if (/^[\d.]+e[+-]?\d+$/i.test(token)) throw new Refusal("exponent", { text });
  if (/^\d*\.\d+$/.test(token)) throw new Refusal("decimal", { text });
  throw new Refusal("notANumber", { text });
}

/** Captures what comes before, then digits in groups of three with one of `separators` between. */
const grouped = (separators: string): RegExp =>
  new RegExp(
    `((?:^|[^\\d])[${separators}]|^|[^\\d.${separators}])([1-9]\\d{0,2}(?:[${separators}]\\d{3})+)(?![${separators}]?\\d)`,
    "g",
  );

const BY_NARROW_SPACES = grouped("\u2007\u2009\u200a\u202f");
/** Some languages group digits with a no-break space, and web pages put one between numbers. */
const BY_NO_BREAK_SPACES = grouped("\u00a0");
const BY_COMMAS = grouped(",");

function refuseGroups(text: string, pattern: RegExp): void {
  const [[, , found] = []] = text.matchAll(pattern);
  if (found === undefined) return;
  const groups = found.split(/\D/);
  const [joined, parted] = [excerpt(groups.join("")), excerpt(groups.join(", "))];
  throw new Refusal("ambiguousGroups", { text: excerpt(found), joined, parted });
}

/** Folded text in which each number with spaces between its digit groups is written solid. */
export function solid(text: string): string {
  const folded = fold(text);
  refuseGroups(folded, BY_NO_BREAK_SPACES);
  return folded.replace(
    BY_NARROW_SPACES,
    (_, before: string, number: string) => before + number.replace(/\D/g, ""),
  );
}

/** The items of a typed list. Numbers that dashes join, as in `1-3`, are still one item. */
export function itemsOf(text: string): string[] {
  const bare = solid(text)
    .replace(/^[([{]([^]*)[)\]}]$/, "$1")
    .replace(/"/g, " ")
    .replace(/\s+/g, " ")
    // A dash that stands evenly between two numbers joins them; any other is a minus sign.
    .replace(/(\d) - (?=\d)/g, "$1-");
  const cells = bare.split(/[,;]/).map((cell) => cell.trim());
  while (cells.at(-1) === "") cells.pop();
  if (cells.includes("")) throw new Refusal("gap");

  // Commas alone always separate, as in links. Beside another separator they may be part of a number.
  if (/\d(?: [,;]? ?|, |; ?)\d/.test(bare)) refuseGroups(bare, BY_COMMAS);
  const [, decimal] = (/; ?\d/.test(bare) && /(?:^|[^\d,])(\d+,\d+)(?![\d,])/.exec(bare)) || [];
  if (decimal) throw new Refusal("ambiguousComma", { text: excerpt(decimal) });
  return cells.join(" ").match(/[^ ]+/g) ?? [];
}

const tokens = (text: string): string[] =>
  itemsOf(text)
    .join(" ")
    .replace(/(\d)-(?=\d)/g, "$1 ")
    .match(/[^ ]+/g) ?? [];

/** One whole number, from text, a JSON number or a bigint. */
export function readWhole(raw: unknown): bigint {
  if (typeof raw === "bigint") return readDigits(String(raw));
  if (typeof raw === "number") {
    if (raw > Number.MAX_SAFE_INTEGER) throw new Refusal("inexact", { text: excerpt(raw) });
    return readDigits(String(raw));
  }
  if (typeof raw !== "string") throw new Refusal("notANumber", { text: excerpt(raw) });
  const [first, ...rest] = readWholes(raw);
  if (first === undefined || rest.length > 0) {
    throw new Refusal("notOneNumber", { text: excerpt(raw) });
  }
  return first;
}

/** One or more whole numbers, as people type or paste them, or as a JSON array. */
export function readWholes(raw: unknown): bigint[] {
  const items: readonly unknown[] =
    typeof raw === "string" ? tokens(raw) : Array.isArray(raw) ? raw : [raw];
  if (items.length === 0) throw new Refusal("empty");
  if (items.length > LIMITS.heaps) {
    throw new Refusal("tooManyHeaps", { count: items.length, most: LIMITS.heaps });
  }
  return Array.from(items, (item) =>
    typeof raw === "string" ? readDigits(String(item)) : readWhole(item),
  );
}
