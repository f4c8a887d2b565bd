import Papa from "papaparse";
import { nameKey, tidyName, wordsOf } from "./names";

const PUPIL = "(?:students?|pupils?|learners?|alum?n[oa]s?(?: as?)?|estudi?antes?|participante?s?)";
const heading = (words: string): RegExp =>
  new RegExp(`^(?:${PUPIL} )?(?:${words})(?: s)?(?: (?:d[oae]l? (?:a |la )?)?${PUPIL})?$`);

/** What the columns that hold a name are called, in the words of `wordsOf`. */
const GIVEN = heading("(?:first|given|fore) ?names?|first|primeiro nome|primer nombre");
const FAMILY = heading(
  "(?:last|family|sur) ?names?|last|sobrenomes?|ultimo nome|(?:primer |segundo )?apellidos?(?: [pm]aterno)?",
);
const EITHER = heading("names?|nomes?|nombres?");
const WHOLE = heading(
  `${PUPIL}|full ?names?|nom(?:br)?e completo|nome e sobrenome|nombres? (?:y )?apellidos?|apellidos? y nombres?|(?:first|last) (?:name )?(?:and )?(?:first|last)(?: name)?`,
);
const OTHER = /^(?:user ?name|e ?mail(?: address)?|id|n[or]?|numero|total(?: .*)?)$/;

/** An export may have this many lines of title above its headings. */
const MOST_TITLE_LINES = 12;

function isNamed(cell: string, ...headings: readonly RegExp[]): boolean {
  const words = wordsOf(cell).join(" ");
  return headings.some((known) => known.test(words));
}

const isNameHeading = (cell: string): boolean => isNamed(cell, GIVEN, FAMILY, EITHER, WHOLE);

/** A row's cells, without its number, its class, addresses, or a spreadsheet's quotation marks. */
function cellsOf(line: string, separator: RegExp): string[] {
  return line
    .split(separator)
    .map((cell) =>
      tidyName(cell.replace(/"|<?[^\s<,]{1,64}@[^\s,]+|^\s*(?:\d+[\s.)–-]+|[•*-]\s)/g, "")),
    )
    .filter((cell) => /\p{L}/u.test(cell) && !/^\d.{0,4}$/.test(cell));
}

function nameOn(line: string): string {
  return cellsOf(line, /[\t;]/)
    .map((cell) => cellsOf(cell, /,/).join(", "))
    .join(" ");
}

/** The rows of a table, parted as its first line is. */
function rowsOf(lines: readonly string[]): string[][] {
  const delimiter = ["\t", ";", "|"].find((mark) => lines[0]?.includes(mark)) ?? ",";
  return Papa.parse<string[]>(lines.join("\n"), { delimiter, newline: "\n" }).data;
}

/** Where the headings are, or -1. A title such as "Students" may stand just above them. */
function headingLine(lines: readonly string[]): number {
  const heads = lines
    .slice(0, MOST_TITLE_LINES)
    .map((line) => rowsOf([line])[0]?.some(isNameHeading));
  return heads.findIndex((is, at) => is && !heads[at + 1]);
}

/** The columns that make up a name, the given name first. */
function nameColumns(headings: readonly string[]): number[] {
  const all = (known: RegExp): number[] =>
    headings.flatMap((cell, at) => (isNamed(cell, known) ? at : []));
  const given = [...all(GIVEN), ...all(EITHER)].slice(0, 1);
  const [family, whole] = [all(FAMILY), all(WHOLE).slice(0, 1)];
  if (given.length > 0 && family.length > 0) return [...given, ...family];
  // A column called "Student" beside one called "Name" may hold a number.
  return [all(EITHER).slice(0, 1), whole, given, family].find(({ length }) => length > 0) ?? [];
}

/** The names in a list pasted from anywhere: a table with headings, one to a line, or all on one line. */
export function namesIn(list: string): string[] {
  const lines = list.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const [only = ""] = lines;
  const top = headingLine(lines);
  const table = lines.slice(Math.max(top, 0));
  const [headings = [], ...rows] = top < 0 ? [] : rowsOf(table);
  let names: string[];
  if (lines.length === 1 && /[;\t]|,.*,/.test(only)) {
    names = cellsOf(only, /[;\t]/.test(only) ? /[;\t]/ : /,/);
  } else if (headings.filter((cell) => cell.trim() !== "").length > 1) {
    const columns = nameColumns(headings);
    names = rows
      .map((row) => columns.map((at) => row[at] ?? ""))
      .filter((cells) => !cells.every(isNameHeading))
      .map((cells) => nameOn(cells.join("\t")));
  } else {
    names = table.map(nameOn);
  }
  return names.filter((name) => name !== "" && !isNameHeading(name) && !isNamed(name, OTHER));
}

/** Whether each of these words is among the others, or is the initial of one. */
function within(words: readonly string[], others: readonly string[]): boolean {
  if (!words.every((word) => others.some((other) => other.startsWith(word)))) return false;
  const left = [...others];
  return [...words]
    .sort((a, b) => b.length - a.length)
    .every((word) => {
      const at = left.findIndex(
        (other) => other === word || (/^\p{L}$/u.test(word) && other.startsWith(word)),
      );
      return at >= 0 && left.splice(at, 1).length > 0;
    });
}

export interface RollCall {
  readonly missing: readonly string[];
  /** Those who handed in, and are not on the list, or could be more than one person on it. */
  readonly unlisted: readonly string[];
}

interface Person {
  readonly name: string;
  readonly key: string;
  readonly words: readonly string[];
  /** The same for the same words in any order. */
  readonly sorted: string;
}

function describe(name: string): Person {
  const words = wordsOf(name).sort();
  return { name, key: nameKey(name), words, sorted: words.join() };
}

/** Matches equal names first, then the same words in any order, then a shorter form that fits only one. */
export function rollCall(listed: readonly string[], handedIn: readonly string[]): RollCall {
  const missing = new Set(listed.map(describe));
  const unlisted = new Set(handedIn.map(describe));
  const pairOff = (fits: (a: Person, b: Person) => boolean, onlyIfSure: boolean): void => {
    for (const pupil of unlisted) {
      const [match, other] = [...missing].filter((entry) => fits(entry, pupil));
      if (match === undefined || (other && onlyIfSure)) continue;
      missing.delete(match);
      unlisted.delete(pupil);
    }
  };
  pairOff((a, b) => a.key === b.key, false);
  pairOff((a, b) => a.sorted === b.sorted, false);
  pairOff((a, b) => within(a.words, b.words) || within(b.words, a.words), true);
  const names = (people: Set<Person>): string[] => [...people].map(({ name }) => name);
  return { missing: names(missing), unlisted: names(unlisted) };
}
