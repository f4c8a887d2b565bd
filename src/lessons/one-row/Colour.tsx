import type { ReactElement, ReactNode } from "react";
import { Bundle } from "@/kit/boards/Bundle";
import { Verdict } from "@/kit/charts/Verdict";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { useFigureText } from "@/kit/frame/text";
import { Box } from "@/kit/layout/Box";
import { Note, Stack, Tiles } from "@/kit/layout/layout";
import { useFill } from "@/kit/steps/use-fill";
import { rulesInWords } from "@/match/rows-words";
import styles from "./Colour.module.css";
import { MoveArcs } from "./MoveArcs";
import { GAMES, STICKS, isLosing, rowOf, sizes, winningTake } from "@/games/one-row/rows";
import { LOSING } from "./numbers";
import { useText } from "./text";

const OUTCOMES = sizes(1, STICKS).map((size) => GAMES.misere.outcome(rowOf(size)));
const CLAIMS = { N: "colour.winning", P: "colour.losing" } as const;

/** The reader colours each size in turn, from the sizes that its moves land on. */
export function Colour(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const { step, done, wrong, answer, finish, undo } = useFill("done", OUTCOMES);
  const size = Math.min(step + 1, STICKS);
  const takes = [...GAMES.misere.rules.moves(rowOf(size))].map(({ take }) => take);

  const reason = (verdict: "right" | "wrong", about: number): ReactNode => {
    const take = winningTake(about);
    const kind = take > 0 ? "winning" : about === 1 ? "last" : "losing";
    return t.rich(`colour.${verdict}.${kind}`, {
      size: about,
      take,
      left: about - take,
      next: size,
    });
  };
  let status = t.rich("colour.ask");
  // A phone shows only the end of the line, so the status lists what was found.
  if (done) status = t.rich("colour.done", { size, losing: LOSING });
  else if (wrong) status = reason("wrong", size);
  else if (step > 0) status = reason("right", step);

  const proof = isLosing(size) ? takes : [winningTake(size)];
  return (
    <Frame
      goal={rulesInWords(shared, rowOf(STICKS), "misere")}
      status={<LongStatus>{status}</LongStatus>}
      actions={finish(t("colour.finish"))}
      undo={undo}
    >
      <Box
        className={styles.window}
        vars={{ at: size, places: STICKS + 1 }}
        role="img"
        aria-label={t("colour.lands", { size, lands: takes.map((take) => size - take) })}
      >
        <div className={styles.line}>
          <MoveArcs takes={takes} stressed={wrong && proof} />
          <Note>0</Note>
          {sizes(1, STICKS).map((each) => (
            <Verdict
              key={each}
              outcome={each <= step ? OUTCOMES[each - 1] : undefined}
              current={each === size}
            >
              {each}
            </Verdict>
          ))}
        </div>
      </Box>
      <Stack gap={2} align="center" pad={[2, 0]}>
        <Bundle count={size} vars={{ stick: "2.5rem", spread: 0.22 }} />
        <p>{t("colour.turn", { size })}</p>
      </Stack>
      <Tiles columns={2} tile="8.5rem" gap={2}>
        {(["N", "P"] as const).map((outcome) => (
          <Button key={outcome} inactive={done} onClick={() => answer(outcome)}>
            {done ? t(CLAIMS[outcome]) : t.rich(CLAIMS[outcome])}
          </Button>
        ))}
      </Tiles>
    </Frame>
  );
}
