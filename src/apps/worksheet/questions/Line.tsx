import type { ReactElement } from "react";
import type { LineQuestion } from "@/solver/worksheet/question";
import { byGroups } from "@/solver/worksheet/working";
import { Mark } from "../drawings/Mark";
import { Strip } from "../drawings/Strip";
import { useText } from "../text";
import { type QuestionProps, Task } from "./Task";
import { ruleWords } from "./wording";

export function Line({ question, ...placing }: QuestionProps<LineQuestion>): ReactElement {
  const t = useText();
  const { rules, outcomes, given } = question;
  const losing = outcomes.flatMap((outcome, index) => (outcome === "P" ? [index + 1] : []));
  const { numbers } = byGroups([outcomes.length], rules);
  return (
    <Task
      {...placing}
      title={t("line.title")}
      rule={ruleWords(t, rules)}
      ask={t.rich("line.ask")}
      followUp={t("line.pattern")}
      why={t.rich("line.answer", { ...numbers, losing })}
    >
      <Strip
        from={1}
        answers={outcomes.map((outcome, index) => (
          <Mark key={index} outcome={outcome} />
        ))}
        shown={placing.solved ? outcomes.length : given}
      />
    </Task>
  );
}
