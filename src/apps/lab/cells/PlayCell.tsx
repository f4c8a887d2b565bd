import type { ReactElement } from "react";
import { MOST } from "@/state/lab/cells";
import { Switch } from "@/kit/controls/Switch";
import { useLive } from "@/kit/frame/use-live";
import { useSeen } from "@/kit/worker/use-seen";
import { LazyMatch } from "../play/LazyMatch";
import { useText } from "../text";
import { Aside } from "./Aside";
import type { CellProps } from "./cell-props";
import { Stack } from "@/kit/layout/layout";

/** A match of the game above, or of the last few side by side. */
export function PlayCell({ cell, related: { games }, onChange }: CellProps<"play">): ReactElement {
  const t = useText();
  const live = useLive();
  const seen = useSeen();
  const numbers = games.map((_, index) => index + 1).slice(-MOST.summed);
  const count = Math.min(cell.games, numbers.length);
  const options = numbers.map((_, index) => ({
    value: String(index + 1),
    label:
      index === 0
        ? t("gameNumber", { number: games.length })
        : t("play.sum", { games: numbers.slice(-index - 1).join(" + ") }),
  }));

  return (
    <Stack>
      {options.length > 1 && (
        <Switch
          label={t("play.which")}
          options={options}
          value={String(count)}
          onChange={(value) => onChange({ ...cell, games: Number(value) })}
        />
      )}
      {seen ? (
        <LazyMatch subjects={games.slice(-count)} numbers={numbers.slice(-count)} />
      ) : (
        <Aside>{t(live ? "loading" : "play.still")}</Aside>
      )}
    </Stack>
  );
}
