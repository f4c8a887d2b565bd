/** Asks a page several things in one trip, since a trip costs more than most answers. */
import type { Page } from "@playwright/test";

/** It is sent to the browser as text, so it can use nothing from its module. */
export type Question<Answer = unknown> = (document: Document, url: string) => Answer;

export type Answers<Asked extends Record<string, Question>> = {
  [Name in keyof Asked]: ReturnType<Asked[Name]>;
};

/** A page's HTML, which is parsed and not run. */
export interface Source {
  readonly html: string;
  readonly url: string;
}

/** Asks about the page as it stands, or else about `source`. The answers travel as JSON. */
export async function ask<Asked extends Record<string, Question>>(
  page: Page,
  questions: Asked,
  source?: Source,
): Promise<Answers<Asked>> {
  const subject = source ? `new DOMParser().parseFromString(html, "text/html")` : "document";
  const url = source ? JSON.stringify(source.url) : "location.href";
  const answers = Object.entries(questions).map(
    ([name, question]) => `${name}: (${question})(...about)`,
  );
  // A function, since the tabs of other engines take no expression.
  const body = `return ((...about) => JSON.stringify({${answers}}))(${subject}, ${url})`;
  const asking = new Function("html", body) as (html: string) => string;
  return JSON.parse(await page.evaluate(asking, source?.html ?? ""));
}

/** One check that makes all of `checks`, and lists their faults in turn. */
export function allOf(...checks: Question<string[]>[]): Question<string[]> {
  const body = `return [${checks}].flatMap((check) => check(document, url))`;
  return new Function("document", "url", body) as Question<string[]>;
}
