import type { LabNotebook } from "@/state/lab/cells";
import { readNotebook } from "@/state/lab/format";
import { type Locale, SOURCE_LOCALE } from "@/text/locale";
import { answersTo } from "@/apps/lab/answers";
import type { LabData } from "@/apps/lab/lab-data";
import { GAMES, gameStrings } from "./games";
import { unmappedSketches } from "./lab-sketches";

const STARTERS = import.meta.glob<Record<string, unknown>>("/content/lab/*.json", {
  eager: true,
  import: "default",
});

export async function labData(locale: Locale): Promise<LabData> {
  const files =
    STARTERS[`/content/lab/${locale}.json`] ?? STARTERS[`/content/lab/${SOURCE_LOCALE}.json`];
  const starters = Object.fromEntries(
    Object.entries(files ?? {}).map(([name, data]) => [name, readNotebook(data)]),
  );
  const answers = await answersTo(Object.values(starters)[0] as LabNotebook);
  const sketches = await unmappedSketches();
  return { games: GAMES, starters, sketches, answers };
}

/** The Lab's own strings, and those of every board that it may come to show. */
export async function labStrings(): Promise<string[]> {
  const boards = await Promise.all(Object.keys(GAMES).map(gameStrings));
  return [...new Set(["lab", ...boards.flat()])];
}
