/** Version 1 of a notebook's one form: on the device, in a file, and inside a link. */
import * as v from "valibot";
import { Refusal } from "@/solver/refusal";
import { type Cell, type LabNotebook, MOST, cellSchema } from "./cells";

const FORMAT = "last-stick-lab";
const VERSION = 1;

const label = v.object({ format: v.literal(FORMAT) });
const envelope = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const meantAsGame = v.union([
  v.object({ kind: v.literal("game") }),
  v.object({ game: v.string() }),
]);
const contents = v.object({ title: v.optional(v.string(), ""), cells: v.array(v.unknown()) });

export function tooLarge(): Refusal {
  return new Refusal("notebookTooLarge", { cells: MOST.cells, kilobytes: MOST.bytes / 1000 });
}

function readCell(data: unknown): Cell {
  const read = v.safeParse(cellSchema, data, { abortEarly: true });
  if (read.success) return read.output;
  // It stays a game, of no name, or the cells below would take the game above for theirs.
  if (v.is(meantAsGame, data)) return { kind: "game", game: "", fields: {}, play: "normal" };
  const key = read.issues[0].path?.[0].key;
  return { kind: "unreadable", at: typeof key === "string" ? key : "kind" };
}

/** Throws a `Refusal`. A cell that cannot be read is marked so, and costs no other. */
export function readNotebook(data: unknown): LabNotebook {
  if (!v.is(label, data)) throw new Refusal("notANotebook");
  if (!v.is(envelope, data)) throw new Refusal("brokenNotebook");
  const { version } = data;
  if (version > VERSION) throw new Refusal("laterNotebook", { version, most: VERSION });
  const read = v.safeParse(contents, data);
  if (!read.success) throw new Refusal("brokenNotebook");
  const { title, cells } = read.output;
  if (cells.length > MOST.cells) throw tooLarge();
  return { title, cells: cells.map(readCell) };
}

export function parseNotebook(json: string): LabNotebook {
  if (json.length > MOST.bytes) throw tooLarge();
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw new Refusal(json.includes(FORMAT) ? "brokenNotebook" : "notANotebook");
  }
  return readNotebook(data);
}

/** The notebook as data for `JSON.stringify`. */
export function writeNotebook({ title, cells }: LabNotebook): object {
  const sound = cells.filter(({ kind }) => kind !== "unreadable");
  return { format: FORMAT, version: VERSION, title, cells: sound };
}

/** Whether two notebooks would be read back alike, whatever the order of their keys. */
export function sameNotebook(one: LabNotebook, other: LabNotebook): boolean {
  const text = (notebook: LabNotebook): string =>
    JSON.stringify(readNotebook(writeNotebook(notebook)));
  return text(one) === text(other);
}
