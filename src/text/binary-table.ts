import { columnsOf } from "@/solver/bundles";
import { nimSum } from "@/solver/nim-sum";
import { say } from "./command";

/** With more columns than this, their headings would overflow a terminal, and are left off. */
const HEADED_COLUMNS = 12;
/** Heaps from here up are too wide to lay out at all. */
const TOO_WIDE = 2n ** 64n;

/** The heaps in binary above their nim-sum, as lines of text; none when they would not fit. */
export function binaryTable(heaps: readonly bigint[]): string[] {
  if (heaps.some((heap) => heap >= TOO_WIDE)) return [];
  const columns = columnsOf(heaps);
  const headed = columns.length <= HEADED_COLUMNS;
  const headings = columns.map(({ size }) => String(size));
  const digits = (ones: readonly boolean[]): string =>
    ones
      .map((one, index) => (one ? "1" : "0").padStart(headed ? (headings[index] ?? "").length : 1))
      .join(headed ? " " : "");

  const rows = heaps.map((heap, row) => ({
    label: say("rowLabel", { row: row + 1 }),
    value: String(heap),
    bits: digits(columns.map(({ rows: holders }) => holders.includes(row))),
  }));
  const sum = {
    label: say("sumLabel"),
    value: String(nimSum(heaps)),
    bits: digits(columns.map(({ alone }) => alone !== undefined)),
  };

  const labelWidth = Math.max(...[...rows, sum].map(({ label }) => label.length));
  const valueWidth = Math.max(...[...rows, sum].map(({ value }) => value.length));
  const line = ({ label, value, bits }: typeof sum): string =>
    `  ${label.padEnd(labelWidth)}  ${value.padStart(valueWidth)} | ${bits}`;

  return [
    ...(headed ? [line({ label: "", value: "", bits: headings.join(" ") })] : []),
    ...rows.map(line),
    line({ label: "", value: "", bits: "-".repeat(sum.bits.length) }),
    line(sum),
  ];
}
