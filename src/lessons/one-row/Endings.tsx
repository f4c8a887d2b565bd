import type { ReactElement } from "react";
import { choiceField } from "@/solver/input/fields";
import { divide } from "@/solver/games/one-row/rounds";
import { PLAYS } from "@/solver/ruleset";
import { Frame } from "@/kit/frame/Frame";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { EndingSwitch } from "@/match/MatchSwitches";
import { rulesInWords } from "@/match/rows-words";
import { FoldedLine } from "./FoldedLine";
import { isLosing, rowOf, sizes } from "@/games/one-row/rows";
import { useText } from "./text";

const LINES = 5;

/** The fold under either ending. It starts from 0, so that the column slides and does not wrap. */
export function Endings({ n }: { n: number }): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const [play, setPlay] = useField("play", choiceField(PLAYS), "misere", "setting");
  useGoal(play === "normal", () => setPlay("normal"));
  const width = divide(0, n).size;
  const most = LINES * width - 1;
  const losing = sizes(0, most).filter((size) => isLosing(size, n, play));
  return (
    <Frame
      goal={rulesInWords(shared, rowOf(most, n), play)}
      controls={<EndingSwitch value={play} onChange={setPlay} />}
      status={t.rich("endings.status", { losing })}
    >
      <FoldedLine least={0} most={most} width={width} max={n} play={play} headed />
    </Frame>
  );
}
