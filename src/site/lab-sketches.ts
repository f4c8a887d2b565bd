import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { RULESETS } from "@/solver/registry";
import { labJobs } from "@/apps/lab/lab-jobs";
import { GamePicture, SKETCHES } from "./layout/GamePicture";

/** Pictures for the Lab's shelf, of the games whose smallest positions make no map. */
export async function unmappedSketches(): Promise<Record<string, string>> {
  const subjects = RULESETS.filter(({ id }) => SKETCHES.has(id)).map(({ id, example = {} }) => ({
    game: id,
    fields: example,
    play: "normal" as const,
  }));
  const maps = await labJobs.thumbnails(subjects);
  return Object.fromEntries(
    subjects
      .filter((_, at) => !maps[at]?.includes(true))
      .map(({ game }) => [game, renderToStaticMarkup(createElement(GamePicture, { game }))]),
  );
}
