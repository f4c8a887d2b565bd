import type { ReactElement } from "react";
import type { MexQuestion } from "@/solver/worksheet/question";
import { refereeOf } from "@/solver/worksheet/referee";
import { Strip } from "../drawings/Strip";
import { useText } from "../text";
import { type QuestionProps, Task } from "./Task";
import { ruleWords } from "./wording";

export function Mex({ question, ...placing }: QuestionProps<MexQuestion>): ReactElement {
  const t = useText();
  const { set, values, given } = question;
  const rules = { play: "normal", sets: [set] } as const;
  // The worked example is the last row with the highest value, where the mex has most to skip.
  const value = Math.max(...values);
  const heap = values.lastIndexOf(value);
  const options = refereeOf(rules)
    .moves([heap])
    .flatMap(({ leaves }) => leaves);
  const reached = options.flatMap((option) => values[option] ?? []);
  return (
    <Task
      {...placing}
      title={t("mex.title", { game: placing.number })}
      rule={ruleWords(t, rules)}
      ask={t(placing.number === 1 ? "mex.ask" : "mex.again")}
      why={t.rich("mex.answer", { heap, options, values: reached, value })}
    >
      <Strip from={0} answers={values} shown={placing.solved ? values.length : given} />
    </Task>
  );
}
