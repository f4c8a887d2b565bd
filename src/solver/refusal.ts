import type { RefusalPlaceholders } from "./refusal.generated";

/** The keys of content/strings/<locale>/refusals.json, which has a sentence for each. */
export type RefusalCode = keyof RefusalPlaceholders;

export type Details = Readonly<Record<string, string | number>>;

/** A value for each placeholder in a code's sentence, but for those `Known` already. */
export type DetailsFor<Code extends RefusalCode, Known = never> = [
  Exclude<RefusalPlaceholders[Code], Known>,
] extends [never]
  ? [details?: Details]
  : [details: Details & Record<Exclude<RefusalPlaceholders[Code], Known>, string | number>];

/** What a refusal is made from: a code, the details that its sentence needs, and the field at fault. */
export type Cause = {
  [Code in RefusalCode]: [code: Code, ...details: DetailsFor<Code>, field?: string];
}[RefusalCode];

/** Input that cannot be used, with the cause as data so that any language can word it. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly code: RefusalCode;
  readonly details: Details;
  readonly field?: string;

  constructor(...[code, details = {}, field]: Cause) {
    super(`${field === undefined ? "" : `${field}: `}${code} ${JSON.stringify(details)}`);
    this.code = code;
    this.details = details;
    this.field = field;
  }
}

/** What would make this refusal again, as plain data, and with another field at fault if one is given. */
export function causeOf(refusal: Refusal, field = refusal.field): Cause {
  return [refusal.code, refusal.details, field] as Cause;
}

/** Runs `work`, and hands back a refusal instead of throwing it. */
export function attempt<T>(work: () => T): T | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

const EXCERPT_LENGTH = 40;

/** Enough of an offending value to recognise it in a message. */
export function excerpt(raw: unknown): string {
  let text: string;
  if (Array.isArray(raw)) text = "[…]";
  else if (typeof raw === "object" && raw !== null) text = "{…}";
  else text = String(raw);
  return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text;
}
