/** Equal values have equal keys. JSON has no `bigint`, so each is tagged to tell it from text. */
export function valueKey(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === "bigint" ? { bigint: String(part) } : part,
  );
}
