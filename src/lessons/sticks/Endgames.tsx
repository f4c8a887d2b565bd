import { range, sum } from "d3-array";
import type { ReactElement } from "react";
import type { Rows } from "@/solver/rows";
import { type Random, between } from "@/solver/random";
import { Options } from "@/kit/charts/Options";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import { game } from "./notebook";
import { useText } from "./text";

const SMALL = { rows: { most: 5 }, sticks: { most: 9 } };

const oneRow = (random: Random): Rows => ({ heaps: [between(random, 2, 9)] });

const singlesAndARow = (random: Random): Rows => ({
  heaps: [...range(between(random, 1, 3)).map(() => 1), between(random, 2, 5)],
});

const shortRows = (random: Random): Rows =>
  random() < 0.4
    ? { heaps: range(between(random, 2, 5)).map(() => 1) }
    : { heaps: [2, between(random, 1, 5)] };

/** A newcomer needs telling why a table with no sticks on it counts as winning. */
function Reason({ position }: { position: Rows }): ReactElement {
  const t = useText();
  return (
    <div style={{ display: "grid", gap: "0.5rem" }}>
      <Options game={game} position={position} />
      {sum(position.heaps) === 1 && <p>{t("working.lastStick")}</p>}
    </div>
  );
}

const working = (position: Rows): ReactElement => <Reason position={position} />;

export function LastRow(): ReactElement {
  const t = useText();
  const hints = [t("last-row.hint")];
  return (
    <FindMove
      game={game}
      start={{ heaps: [5] }}
      bounds={SMALL}
      working={working}
      fresh={oneRow}
      hints={() => hints}
    />
  );
}

export function Singles(): ReactElement {
  const t = useText();
  return (
    <FindMove
      game={game}
      start={{ heaps: [1, 1, 3] }}
      bounds={SMALL}
      working={working}
      fresh={singlesAndARow}
      hints={() => [t("singles.hint"), t("singles.hint2")]}
    />
  );
}

export function AnyHope(): ReactElement {
  const t = useText();
  return (
    <FindMove
      game={game}
      start={{ heaps: [2, 2] }}
      bounds={SMALL}
      working={working}
      fresh={shortRows}
      hints={() => [t("any-hope.hint"), t("any-hope.hint2")]}
      mayBeLosing
    />
  );
}

export function SmallMatch(): ReactElement {
  const t = useText();
  return (
    <WinFrom
      game={game}
      start={{ heaps: [2, 5] }}
      bounds={SMALL}
      working={working}
      fresh={shortRows}
      hints={() => [t("small-match.hint")]}
    />
  );
}
