import {
  type SurfaceCut,
  type Surfaces,
  piecesOf,
  surfaceCut,
  surfacesIn,
} from "@/solver/games/surfaces/rules";
import type { Surface } from "@/solver/games/surfaces/theorem";
import { useFigureText } from "@/kit/frame/text";
import type { Words } from "@/match/words";
import { type BoardText, useText } from "./text";

/** "H(3)" */
export function nameOf(t: BoardText, { kind, genus }: Surface): string {
  return genus === 0 ? t("sphere") : t(`short.${kind}`, { genus });
}

/** "H(3) + C(2)" */
export function namesOf(t: BoardText, all: readonly Surface[]): string {
  return all.map((surface) => nameOf(t, surface)).join("\u00a0+ ") || t("nothing");
}

export function useWords(): Words<Surfaces, SurfaceCut> {
  const t = useText();
  const shared = useFigureText();
  return {
    goal: (_, play) => (
      <>
        {t("rule")} {shared.rich(`rule.stuck.${play}`)}
      </>
    ),
    position: (position) => namesOf(t, surfacesIn(position)),
    move(cut, before) {
      const whole = surfaceCut(before, cut);
      const [one = "", other = ""] = piecesOf(whole, cut).map((piece) => nameOf(t, piece));
      const how = cut.loop === "waist" || cut.loop === "neck" ? "split" : cut.loop;
      return t(`move.${how}`, { surface: nameOf(t, whole), one, other });
    },
  };
}
