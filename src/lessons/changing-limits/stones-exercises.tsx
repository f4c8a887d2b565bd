import type { ReactElement } from "react";
import type { Rows } from "@/solver/rows";
import { type Handful, allowance } from "@/solver/games/weighted/rules";
import { between } from "@/solver/random";
import { levelOf, losingDiagonals, losingFamily } from "@/solver/games/weighted/theorem";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import type { Exercise } from "@/match/exercises/exercise";
import { useWords } from "@/match/words";
import StonesMatch from "@/games/weighted/Match";
import { stonesIn, weigh } from "@/games/weighted/handful";
import stonesWords from "@/games/weighted/words";
import { STONES, pileOf } from "./games";
import { useText } from "./text";

const KINDS = { 1: "A", 2: "B", 3: "C" } as const;

function useSetting(): Omit<Exercise<Rows, Handful>, "start"> {
  const t = useText();
  return {
    game: STONES,
    View: StonesMatch,
    words: {
      ...useWords(stonesWords),
      position: (pile) => t("position.pile", { ...stonesIn(pile) }),
    },
    working(pile) {
      const { heavy, light } = stonesIn(pile);
      const weight = weigh({ heavy, light });
      const found = losingFamily(heavy, light);
      const diagonal = losingDiagonals(levelOf(weight)).find(({ family }) => family === found);
      if (diagonal === undefined) return <p>{t("working.N", { weight, light })}</p>;
      const rule = t(`hint.family.${diagonal.family}`, { ...diagonal });
      return <p>{t("working.P", { light, kind: KINDS[diagonal.family], rule })}</p>;
    },
    bounds: { rows: { least: 2, most: 2 }, sticks: { most: 20 } },
    fresh: (random) => pileOf(between(random, 3, 12), between(random, 1, 11)),
    hints(pile) {
      const weight = weigh(stonesIn(pile));
      const least = weight - allowance(pile);
      const level = levelOf(weight);
      const targets = [...losingDiagonals(Math.max(0, level - 1)), ...losingDiagonals(level)]
        .filter((diagonal) => diagonal.weight >= least && diagonal.weight < weight)
        .map(({ family, ...diagonal }) => t(`hint.family.${family}`, diagonal));
      return [
        t("hint.weigh", { weight, least }),
        targets.length > 0
          ? t("hint.targets", { targets: targets.join("; ") })
          : t("hint.noTargets"),
      ];
    },
  };
}

export function FindHandful(): ReactElement {
  return <FindMove {...useSetting()} start={pileOf(7, 4)} />;
}

export function LastMatch(): ReactElement {
  return <WinFrom {...useSetting()} start={pileOf(12, 5)} />;
}
