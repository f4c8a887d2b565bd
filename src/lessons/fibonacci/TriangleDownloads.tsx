import type { ReactElement } from "react";
import { Note, Stack } from "@/kit/layout/layout";
import { Download } from "@/match/worker/Download";
import { GAME } from "./positions";
import { useText } from "./text";

/** A table has one value for each heap, so the triangle is saved a line at a time. */
export function TriangleDownloads({ most, cap }: { most: number; cap: number }): ReactElement[] {
  const t = useText();
  const line = (name: string, fields?: { cap: number }): ReactElement => (
    <Stack key={name} gap={1} role="group" aria-label={name}>
      <Note aria-hidden="true">{name}</Note>
      <Download table={{ game: GAME.rules.id, to: most, fields }} />
    </Stack>
  );
  return [line(t("values.row", { cap, most }), { cap }), line(t("values.starts", { most }))];
}
