import type { ReactElement } from "react";
import { gameOf } from "@/solver/game";
import { nim } from "@/solver/games/nim/rules";
import { nimSum } from "@/solver/nim-sum";
import { between } from "@/solver/random";
import { BitColumns } from "@/kit/charts/BitColumns";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import { useText } from "./text";

const NORMAL = gameOf(nim, "normal");
const MISERE = gameOf(nim, "misere");

export function Land(): ReactElement {
  const t = useText();
  return (
    <FindMove
      game={NORMAL}
      start={{ heaps: [5, 9, 14] }}
      bounds={{ rows: { least: 3, most: 3 }, sticks: { most: 31 } }}
      fresh={(random) => ({ heaps: [7, 11, 15].map((most) => between(random, 2, most)) })}
      task={t("land.task")}
      hints={({ heaps: [a = 0, b = 0, c = 0] }) => [
        t("land.hint.lines"),
        t("land.hint.sizes", { sizes: [nimSum([b, c]), nimSum([a, c]), nimSum([a, b])] }),
      ]}
      working={({ heaps }) => <BitColumns heaps={heaps} />}
    />
  );
}

/** The puzzle that opened the book. */
export function LastMatch(): ReactElement {
  const t = useText();
  return (
    <WinFrom
      game={MISERE}
      start={{ heaps: [1, 3, 5, 7] }}
      bounds={{ rows: { most: 4 }, sticks: { most: 9 } }}
      fresh={(random) => ({ heaps: [3, 5, 7, 9].map((most) => between(random, 1, most)) })}
      hints={() => [t("match.hint")]}
    />
  );
}
