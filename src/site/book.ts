import { type CollectionEntry, getCollection } from "astro:content";
import contents from "@content/contents.json";
import { LOCALES, type Locale, SOURCE_LOCALE } from "@/text/locale";
import { CHOSEN_LESSONS, WHOLE_SITE } from "./chosen";
import { segmentOf } from "./routes";

export interface Lesson {
  readonly slug: string;
  readonly part: string;
  /** Its place in its part, from 1, and how many lessons that part has. */
  readonly number: number;
  readonly outOf: number;
  readonly entry: CollectionEntry<"lessons">;
  /** False when `entry` is the English, standing in. */
  readonly translated: boolean;
}

/** Every lesson in reading order. */
export async function lessonsIn(locale: Locale): Promise<Lesson[]> {
  const entries = new Map((await getCollection("lessons")).map((entry) => [entry.id, entry]));
  return contents.flatMap(({ part, lessons }) =>
    lessons.map((slug, index) => {
      const own = entries.get(`${locale}/${slug}`);
      const entry = own ?? entries.get(`${SOURCE_LOCALE}/${slug}`);
      if (entry === undefined) throw new Error(`Write content/lessons/en/${slug}.mdx`);
      return { slug, part, number: index + 1, outOf: lessons.length, entry, translated: !!own };
    }),
  );
}

/** The string files of a lesson's games, and any others that it names. */
export function stringsOf({ entry: { data } }: Lesson): string[] {
  return [...data.games.map((game) => `games/${game}`), ...data.strings];
}

export interface LessonRoute {
  readonly params: { readonly locale: string | undefined; readonly slug: string };
  readonly props: { readonly lesson: Lesson };
}

/** `getStaticPaths` for every lesson in every language. */
export async function everyLesson(): Promise<LessonRoute[]> {
  const books = LOCALES.map(async (locale) =>
    (await lessonsIn(locale)).map((lesson) => ({
      params: { locale: segmentOf(locale), slug: lesson.slug },
      props: { lesson },
    })),
  );
  const routes = (await Promise.all(books)).flat();
  return routes.filter(({ params }) => WHOLE_SITE || CHOSEN_LESSONS.includes(params.slug));
}

export interface FigureRoute {
  readonly params: LessonRoute["params"] & { readonly id: string };
  readonly props: { readonly lessonTitle: string; readonly strings: readonly string[] };
}

/** `getStaticPaths` for every figure of every lesson, in each language that has the lesson. */
export async function everyFigure(): Promise<FigureRoute[]> {
  return (await everyLesson()).flatMap(({ params, props: { lesson } }) => {
    const tags = lesson.translated ? lesson.entry.body?.matchAll(/<Figure\s+id="([^"]+)"/g) : [];
    return [...(tags ?? [])].map(([, id = ""]) => ({
      params: { ...params, id },
      props: { lessonTitle: lesson.entry.data.title, strings: stringsOf(lesson) },
    }));
  });
}
