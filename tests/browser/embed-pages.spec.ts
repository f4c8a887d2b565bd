/**
 * Every embed. Its figure has had the full check in its lesson, so what is left is the page around
 * it. One embed of each English lesson is opened, and one of each other language. A lesson's other
 * embeds must be the same page with another figure.
 */
import { hash } from "node:crypto";
import { axeViolations } from "./accessibility";
import { addressesIn, brokenAmong } from "./addresses";
import { embedsByLesson, languagePrefixOf, pagesIn, sourceOf } from "./built-site";
import { expect } from "./fixture";
import { type Source, ask } from "./in-page";
import { countShown, layoutFaults } from "./layout";
import { markupFaults, missingIds, unreadableParts } from "./markup";
import { visit } from "./reader";
import { expectNone, test } from "./sweep";

const GROUPS = [...embedsByLesson(pagesIn())];

/** The page's elements, scripts, styles and strings, less its figure and what names it. */
function shellOf(document: Document): string[] {
  return [...document.querySelectorAll(":not(figure *)")].map((part) =>
    part.matches("script, style, link") ? part.outerHTML : `${part.tagName}.${part.className}`,
  );
}

/** By each figure's id: what wakes it, and the words that it opens with. */
function islandsOf(document: Document): Record<string, unknown[]> {
  const wiring = ["component-url", "component-export", "renderer-url", "props"];
  const islands = [...document.querySelectorAll("figure[id]")].flatMap((figure) => {
    const island = figure.querySelector("astro-island");
    const stage = island?.querySelector("[data-frame] [data-stage]");
    if (!island || !stage) return [];
    return [[figure.id, [...wiring.map((part) => island.getAttribute(part)), stage.textContent]]];
  });
  return Object.fromEntries(islands);
}

function stringFilesOf(document: Document): string[] {
  return Object.keys(JSON.parse(document.getElementById("phrasebook")!.textContent!));
}

/** Inline scripts and styles are most of an embed, and are only compared, so a digest will do. */
function abridged({ html, url }: Source): Source {
  const inline = /(<(script|style)\b[^>]*>)(.*?)(?=<\/\2>)/gs;
  return { html: html.replace(inline, (_, tag, __, text) => tag + hash("sha1", text)), url };
}

for (const [group, paths] of GROUPS) {
  test(`pages ${group}*`, async ({ page, baseURL, scriptless }) => {
    const first = paths[0]!;
    const [firstInLanguage] = GROUPS.find(
      ([other]) => languagePrefixOf(other) === languagePrefixOf(group),
    )!;
    if (group === firstInLanguage || languagePrefixOf(group) === "") {
      await visit(page, first);
      expect(await countShown(page, "figure [data-frame][data-live]"), "live figures").toBe(1);
      expectNone(await layoutFaults(page), `${first}: layout`);
    }
    if (group === firstInLanguage) {
      expectNone(await axeViolations(page), `${first}: axe`);
      await scriptless.goto(first);
      expectNone(await unreadableParts(scriptless), `${first} with scripts off`);
    }

    const site = baseURL!;
    const lessonPath = group.replace("embed/", "lessons/");
    const lesson = await ask(page, { islandsOf, stringFilesOf }, sourceOf(site, lessonPath));
    const opened = await ask(page, { stringFilesOf }, sourceOf(site, first));
    expect(opened.stringFilesOf).toEqual(expect.arrayContaining(lesson.stringFilesOf));
    const { shell } = await ask(page, { shell: shellOf }, abridged(sourceOf(site, first)));
    for (const path of paths) {
      const id = path.split("/").at(-2)!;
      const questions = { islandsOf, shellOf, markupFaults, missingIds, addressesIn };
      const embed = await ask(page, questions, abridged(sourceOf(site, path)));
      const found = {
        figure: embed.islandsOf[id] ?? "none",
        aroundIt: embed.shellOf,
        markup: [...embed.markupFaults, ...embed.missingIds],
        links: await brokenAmong(site, embed.addressesIn),
      };
      expect
        .soft(found, path)
        .toEqual({ figure: lesson.islandsOf[id], aroundIt: shell, markup: [], links: [] });
    }
  });
}
