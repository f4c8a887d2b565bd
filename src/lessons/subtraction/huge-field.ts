import { type Field, countField, inBigints, wholeField } from "@/solver/input/fields";
import { LIMITS } from "@/solver/limits";

const digits = countField(inBigints, 0);
const exponent = wholeField(0, LIMITS.digits - 1);
const SHORTEST_POWER = 6;

/** A heap of any size: digits, or a power of ten such as 10^15. */
export const hugeField: Field<bigint> = {
  read(raw) {
    const power = /^\s*10\s*(?:\^|\*\*)\s*(\d+)\s*$/.exec(String(raw))?.[1];
    return power === undefined ? digits.read(raw) : 10n ** BigInt(exponent.read(power));
  },
  write(heap) {
    const text = String(heap);
    return /^10+$/.test(text) && text.length > SHORTEST_POWER ? `10^${text.length - 1}` : text;
  },
};
