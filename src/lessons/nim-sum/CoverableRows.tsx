import { type ReactElement, useState } from "react";
import { bundlesOf } from "@/solver/bundles";
import { losingSizes } from "@/solver/nim-sum";
import type { RowsInput } from "@/kit/boards/use-rows-input";
import { Switch } from "@/kit/controls/Switch";
import { Note, Stack } from "@/kit/layout/layout";
import { BundledRows } from "@/games/nim/bundled-rows";
import { useText } from "./text";

const NONE = "0";

/** Rows in bundles, any of which can be left out of the pairing. A move uncovers it. */
export function CoverableRows({ input }: { input: RowsInput }): ReactElement {
  const t = useText();
  const { heaps } = input;
  const position = heaps.join();
  const [cover, setCover] = useState({ position, row: NONE });
  const row = cover.position === position ? cover.row : NONE;
  const covered = row === NONE ? undefined : Number(row) - 1;
  const needed = covered === undefined ? undefined : losingSizes(heaps, "normal")[covered];
  const rows = heaps.map((_, index) => String(index + 1));
  return (
    <Stack gap={2}>
      <BundledRows input={input} covered={covered} />
      <Stack gap={2} align="center">
        <Switch
          label={t("cover.row")}
          options={[
            { value: NONE, label: t("cover.none") },
            ...rows.map((value) => ({ value, label: value })),
          ]}
          value={row}
          onChange={(chosen) => setCover({ position, row: chosen })}
        />
        <Note align="center" lines={1} aria-live="polite">
          {needed !== undefined &&
            t.rich("cover.needed", { row, bundles: bundlesOf(needed).join(" + ") || "0" })}
        </Note>
      </Stack>
    </Stack>
  );
}
