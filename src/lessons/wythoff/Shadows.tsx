import { type ReactElement, type ReactNode, useState } from "react";
import { type Square, reachable } from "@/solver/games/wythoff/sieve";
import { isAmong } from "@/solver/games/wythoff/turns";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useGoal } from "@/kit/frame/use-goal";
import { Svg } from "@/kit/plot/layers";
import { Line } from "@/kit/plot/marks";
import { useMoment } from "@/kit/steps/use-moment";
import { useSteps } from "@/kit/steps/use-steps";
import { Chessboard } from "@/games/wythoff/Chessboard";
import { Queen } from "@/games/wythoff/Queen";
import { named } from "@/games/wythoff/words";
import { Sky } from "./Sky";
import { mirrored, pairsWithin } from "./game";
import { useText } from "./text";

const MOST = 13;
const PAIRS = pairsWithin(MOST);

/** The reader finds each next losing square. A wrong one gets a queen, who shows her way out. */
export function Shadows(): ReactElement {
  const t = useText();
  const { step: count, goTo, undo } = useSteps("found", PAIRS.length, { first: 1 });
  const [cursor, setCursor] = useState<Square>();
  const [wrong, setWrong] = useMoment<Square | undefined>(count, undefined);
  const [found, next] = [PAIRS.slice(0, count), PAIRS[count]];
  useGoal(next === undefined);

  const pick = (square: Square): void => {
    if (next && isAmong(mirrored([next]), square)) goTo(count + 1);
    else setWrong(square);
  };
  const known = mirrored(found);
  const [refuge] = wrong ? reachable(wrong, (x, y) => isAmong(known, [x, y])) : [];

  let status: ReactNode = t.rich(
    next ? (count > 1 ? "shadows.next" : "shadows.first") : "shadows.done",
    {
      square: named(found.at(-1) ?? []),
    },
  );
  if (wrong) {
    const why = refuge
      ? "shadows.shaded"
      : isAmong(known, wrong)
        ? "shadows.known"
        : "shadows.early";
    status = t.rich(why, { square: named(wrong), refuge: named(refuge ?? []) });
  }

  return (
    <Frame
      goal={t.rich("shadows.goal")}
      status={status}
      actions={
        <Button inactive={!next} onClick={() => goTo(count + 1)}>
          {t("shadows.show")}
        </Button>
      }
      undo={undo}
    >
      <Chessboard
        label={t("shadows.map", { squares: found.map(named) })}
        x={{ label: t("axis.x"), most: MOST }}
        y={{ label: t("axis.y"), most: MOST }}
        cursor={cursor ?? [0, 0]}
        spoken={cursor && named(cursor)}
        onCursor={setCursor}
        onPick={pick}
      >
        <Svg clip>
          <Sky most={MOST} pairs={found} casting />
        </Svg>
        {wrong && refuge && <Line points={[wrong, refuge]} width={2.5} />}
        <Svg>{wrong && <Queen at={wrong} />}</Svg>
      </Chessboard>
    </Frame>
  );
}
