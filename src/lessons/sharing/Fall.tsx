import type { ReactElement, ReactNode } from "react";
import type { Share } from "@/solver/games/sharing/rules";
import { listField } from "@/solver/input/fields";
import { show } from "@/text/phrase";
import { Verdict } from "@/kit/charts/Verdict";
import { Button } from "@/kit/controls/Button";
import { onKeys } from "@/kit/controls/keys";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Beside, Note, Stack, Tiles } from "@/kit/layout/layout";
import { useMoment } from "@/kit/steps/use-moment";
import { useWords } from "@/match/words";
import { SlideBoard } from "@/games/sharing/Board";
import sharingWords from "@/games/sharing/words";
import { SHARING } from "./game";
import { useText } from "./text";

const START = { heaps: [1, 2, 3] };
const { rules } = SHARING;
const MOVES = [...rules.moves(START)].sort((a, b) => a.row - b.row);

const written = (move: Share): string => rules.notation.write(move);
const wins = (move: Share): boolean => SHARING.outcome(rules.apply(START, move)) === "P";

/** Every move from 1, 2, 3, each given its verdict once the reader has tried it. */
export function Fall(): ReactElement {
  const t = useText();
  const words = useWords(sharingWords);
  const [kept, keep] = useField("tried", listField(rules.notation, MOVES.length), []);
  const [draft, setDraft] = useMoment<Share | undefined>(START, undefined);
  const putBack = (): void => setDraft(undefined);
  const tried = MOVES.filter((move) => kept.map(written).includes(written(move)));
  const fallen = tried.some(wins);
  useGoal(fallen);

  const attempt = (move: Share): void => {
    setDraft(move);
    keep(MOVES.filter((other) => tried.includes(other) || written(other) === written(move)));
  };

  let status: ReactNode = t.rich(fallen ? "fall.fallen" : "fall.ask");
  if (draft) {
    const left = rules.apply(START, draft);
    const [reply] = SHARING.winningMoves(left, 1);
    const values = { move: words.move(draft, START), heaps: left.heaps };
    status = reply
      ? t.rich("fall.N", { ...values, reply: rules.apply(left, reply).heaps })
      : t.rich("fall.P", values);
  }

  const options = (slides: boolean): ReactElement => (
    <Tiles as="ul" columns={4} gap={2}>
      {MOVES.filter(({ to }) => (to !== undefined) === slides).map((move) => {
        const left = rules.apply(START, move);
        const known = tried.includes(move);
        return (
          <Stack as="li" key={written(move)}>
            <Verdict
              outcome={known ? SHARING.outcome(left) : undefined}
              current={draft && written(draft) === written(move)}
            >
              {known ? show(left.heaps) : "?"}
            </Verdict>
          </Stack>
        );
      })}
    </Tiles>
  );

  return (
    <Frame
      goal={t.rich("fall.goal")}
      status={status}
      actions={
        <Button inactive={!draft} onClick={putBack}>
          {t("fall.back")}
        </Button>
      }
    >
      <Beside widths={["23rem", "20rem"]} onKeyDown={onKeys({ escape: draft && putBack })}>
        <SlideBoard
          start={START.heaps}
          moves={[]}
          heaps={START.heaps}
          open
          allows={(move) => rules.allows(START, move)}
          draft={draft}
          onDraft={attempt}
          onMove={(move) => (draft && written(draft) === written(move) ? putBack() : attempt(move))}
        />
        <Stack gap={2}>
          <Note>{t("fall.takes")}</Note>
          {options(false)}
          <Note>{t("fall.slides")}</Note>
          {options(true)}
        </Stack>
      </Beside>
    </Frame>
  );
}
