import { decimal, written } from "../decimal";
import { LIMITS } from "../limits";
import { Refusal, excerpt } from "../refusal";
import type { Field } from "./fields";
import { solid } from "./numbers";

/** A real number in its standard spelling. As text it stays exact in a link, JSON or a worker. */
export type Real = string;

/** The most digits on either side of the point. Any sum of such numbers is still a finite double. */
const REAL_DIGITS = { whole: 305, fraction: 340 } as const;

/** A number with a sign, and a decimal point or comma. */
export const realField: Field<Real> = {
  read(raw) {
    const text = typeof raw === "string" || typeof raw === "number" ? solid(String(raw)) : "";
    if (!/^[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d{1,3})?$/i.test(text)) {
      throw new Refusal("notAReal", { text: excerpt(raw) });
    }
    if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) {
      const readings = {
        whole: text.replace(",", ""),
        decimal: written(decimal(text.replace(",", "."))),
      };
      throw new Refusal("thousandsOrDecimal", { text, ...readings });
    }
    if (text.length > LIMITS.digits) throw new Refusal("tooManyDigits", { most: LIMITS.digits });
    const real = written(decimal(text.replace(",", ".")));
    const [whole = "", fraction = ""] = real.replace("-", "").split(".");
    for (const [digits, most] of [
      [whole, REAL_DIGITS.whole],
      [fraction, REAL_DIGITS.fraction],
    ] as const) {
      if (digits.length > most) throw new Refusal("tooManyDigits", { most });
    }
    return real;
  },
  write: (real) => real,
};

/**
 * Commas alone always separate, as in links. Between semicolons, or in a spreadsheet's cells, a
 * comma between two digits is a decimal comma; beside plain spaces it could be either.
 */
function itemsOf(raw: string): string[] {
  const text = solid(raw)
    .replace(/[()[\]{}]/g, " ")
    .replace(/[\t\r\n]/g, ";");
  const items = text.split(/[\s;]|,(?=[\s;]|$)/).filter(Boolean);
  const withComma = items.find((item) => /\d,\d/.test(item));
  if (withComma !== undefined && items.length > 1) {
    if (text.includes(";")) return items;
    throw new Refusal("ambiguousComma", { text: excerpt(withComma) });
  }
  const parts = items.flatMap((item) => item.split(",")).filter(Boolean);
  const group = parts.find((part) => /^0\d\d/.test(part));
  if (group !== undefined) throw new Refusal("leadingZero", { text: excerpt(group) });
  return parts;
}

/** One or more such numbers. */
export const realsField: Field<readonly Real[]> = {
  read(raw) {
    const items: readonly unknown[] =
      typeof raw === "string" ? itemsOf(raw) : Array.isArray(raw) ? raw : [raw];
    if (items.length === 0) throw new Refusal("empty");
    if (items.length > LIMITS.octalDigits) {
      throw new Refusal("tooLarge", { text: items.length, most: LIMITS.octalDigits });
    }
    return Array.from(items, (item) => realField.read(item));
  },
  write: (reals) => reals.join(","),
};
