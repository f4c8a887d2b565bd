/** Which numbers a teacher can set in each section, found by asking its prose and drawing its figures. */
import { range } from "d3-array";
import { type ComponentType, createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { Input } from "@/state/notebook";
import type { HeapBounds } from "@/solver/input/fields";
import { LIMITS } from "@/solver/limits";
import { Refusal, attempt } from "@/solver/refusal";
import { SOURCE_LOCALE } from "@/text/locale";
import type { IslandProps } from "@/kit/frame/lesson-figures";
import type { Lesson } from "../book";
import { loadNotebook } from "../notebooks";
import { type Section, sectionsOf } from "./places";

const ISLANDS = import.meta.glob<ComponentType<IslandProps> | undefined>(
  "../../lessons/*/figures.{ts,tsx}",
  { import: "default" },
);

export interface Settable {
  /** Its name in a link: an input of the lesson, or `<figure-id>.heaps`. */
  readonly key: string;
  readonly text: string;
  /** The figure that shows it. */
  readonly figure?: string;
  /** For a figure's own rows, what it takes. */
  readonly bounds?: HeapBounds;
}

export interface SettableSection extends Section {
  readonly numbers: readonly Settable[];
  /** Where Discover mode first covers something: at the first thing to do, or after it. */
  readonly covered: "start" | "later" | undefined;
}

function boundsOf({ field }: Input<unknown>, heaps: readonly number[]): HeapBounds {
  const span = (most: number, rows: (n: number) => number[]): { least: number; most: number } => {
    const taken = range(most + 1).filter(
      (n) => !(attempt(() => field.read(rows(n).join())) instanceof Refusal),
    );
    return { least: taken[0] ?? 0, most: taken.at(-1) ?? 0 };
  };
  return {
    rows: span(LIMITS.drawnRows, (count) => range(count).map((at) => heaps[at] ?? 1)),
    sticks: span(LIMITS.drawnSticks, (first) => [first, ...heaps.slice(1)]),
  };
}

interface Reading {
  readonly inputs: readonly Settable[];
  /** A match's or an exercise's own rows. */
  readonly rows: readonly Settable[];
  /** Discover mode covers it. */
  readonly spoils: boolean;
}

function readBy(Island: ComponentType<IslandProps>, id: string): Reading {
  const inputs: Settable[] = [];
  const rows: Settable[] = [];
  const onRead: IslandProps["onRead"] = (key, input, role) => {
    const read = { key, text: input.field.write(input.initial), figure: id };
    if (role === "input") inputs.push(read);
    else if (role === "setup" && key === `${id}.heaps`) {
      rows.push({ ...read, bounds: boundsOf(input, read.text.split(",").map(Number)) });
    }
  };
  const html = renderToStaticMarkup(createElement(Island, { id, locale: SOURCE_LOCALE, onRead }));
  const spoils = /<fieldset[^>]* data-covered/.test(html);
  return { inputs, rows: html.includes("data-task") ? rows : [], spoils };
}

/** By lesson and figure. Every language asks for the same. */
const readings: Record<string, Reading> = {};

const namesIn = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, name = ""]) => name);

function coverIn(text: string, spoiling: readonly string[]): SettableSection["covered"] {
  const covers = [...text.matchAll(/<(Reveal|Figure|Predict)\b(?: id="([\w-]+)")?/g)].map(
    ([, tag, id = ""]) => tag === "Reveal" || spoiling.includes(id),
  );
  return covers[0] ? "start" : covers.includes(true) ? "later" : undefined;
}

/** A lesson's sections, after one with no id for its start. What only a fold reads is left out. */
export async function settableSections(lesson: Lesson): Promise<SettableSection[]> {
  const { slug, entry } = lesson;
  const [, load] = Object.entries(ISLANDS).find(([path]) => path.includes(`/${slug}/`)) ?? [];
  const Island = await load?.();
  // A quick build has left this lesson out.
  if (Island === undefined) return [];
  const notebook = await loadNotebook(slug);
  const body = entry.body ?? "";
  const answered = namesIn(body, /<Reveal after="([^"]+)"/g).flatMap((ids) => ids.split(" "));
  const sections = [{ id: "", title: "", offset: 0, short: undefined }, ...sectionsOf(lesson)];

  return sections.map((section, at) => {
    const text = body
      .slice(section.offset, sections[at + 1]?.offset)
      .replace(/<Deeper\b[^]*?<\/Deeper>/g, "");
    const inProse = new Set<string>();
    for (const name of namesIn(text, /(?:<Input name="|\s(?:of|answer)="|\\val\{)(\w+)/g)) {
      notebook.value(name, (input) => inProse.add(input));
    }
    const figures = namesIn(text, /<Figure id="([\w-]+)"/g).map((id) => ({
      id,
      ...(readings[`${slug}/${id}`] ??= readBy(Island, id)),
    }));
    const spoiling = figures.flatMap(({ id, spoils }) => (spoils ? id : []));
    const covered = coverIn(text, spoiling);
    const inFigures = figures.flatMap(({ id, inputs, rows }) => {
      // Where the prose answers for the book's rows, they must stay.
      return answered.includes(id) ? inputs : [...inputs, ...rows];
    });
    const inputs = Object.entries(notebook.inputs).flatMap(([key, { field, initial }]) => {
      const shown = inFigures.find((read) => read.key === key);
      return shown ?? (inProse.has(key) ? { key, text: field.write(initial) } : []);
    });
    const rows = new Map(inFigures.filter(({ bounds }) => bounds).map((read) => [read.key, read]));
    return { ...section, covered, numbers: [...inputs, ...rows.values()] };
  });
}
