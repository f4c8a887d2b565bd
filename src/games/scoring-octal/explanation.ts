import type { Cut } from "@/solver/games/octal/rules";
import type { PointRows } from "@/solver/games/scoring-octal/rules";
import { type Explanation, say } from "@/text/command";
import { move, opening } from "../octal/explanation";

export default {
  opening: (position) => [...opening(position), say("pointsRules", { points: position.points })],
  move,
} satisfies Explanation<PointRows, Cut>;
