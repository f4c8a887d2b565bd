/** Each code has a sentence in content/strings/<locale>/refusals.json. */
export type RefusalCode =
  | "empty"
  | "missing"
  | "negative"
  | "decimal"
  | "exponent"
  | "leadingZero"
  | "gap"
  | "notANumber"
  | "notOneNumber"
  | "inexact"
  | "tooSmall"
  | "tooLarge"
  | "tooManyDigits"
  | "tooFewHeaps"
  | "tooManyHeaps"
  | "notAChoice"
  | "notAMove"
  | "notAllowed"
  | "unreadable"
  | "notAQuery"
  | "unknownField"
  | "searchBudget"
  | "tableCells"
  | "tableSteps"
  | "noPeriod"
  | "unchecked"
  | "notASet"
  | "notACode"
  | "twoPurses"
  | "capNeeded"
  | "tooHeavy"
  | "sieveMarks"
  | "notAReal"
  | "pointsPerDigit"
  | "tooManySticks"
  | "notACondition"
  | "noHeaps"
  | "noGrundyInMisere"
  | "noGrundyInGame"
  | "noSum"
  | "notANotebook"
  | "laterNotebook"
  | "notebookTooLarge"
  | "oddHeaps"
  | "noSurfaces"
  | "surfacesTooLarge"
  | "notAnEdge"
  | "weightPerEdge"
  | "scoredTable"
  | "heaplessTable"
  | "brokenNotebook"
  | "formulaEmpty"
  | "formulaTooLong"
  | "formulaTooDeep"
  | "formulaCaret"
  | "formulaUnexpected"
  | "formulaComma"
  | "formulaName"
  | "formulaOperand"
  | "formulaOperator"
  | "formulaUnclosed"
  | "formulaCall"
  | "formulaArguments"
  | "formulaNoValue";

export type Details = Readonly<Record<string, string | number>>;

/** Input that cannot be used, with the cause as data so that any language can word it. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly code: RefusalCode,
    readonly details: Details = {},
    readonly field?: string,
  ) {
    super(`${field === undefined ? "" : `${field}: `}${code} ${JSON.stringify(details)}`);
  }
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
