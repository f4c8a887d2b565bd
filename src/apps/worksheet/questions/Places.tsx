import type { ReactElement } from "react";
import type { MapQuestion } from "@/solver/worksheet/question";
import { ArrowMap } from "../drawings/ArrowMap";
import { letterOf, useText } from "../text";
import { type QuestionProps, Task } from "./Task";

export function Places({ question, ...placing }: QuestionProps<MapQuestion>): ReactElement {
  const t = useText();
  const place = letterOf(0);
  return (
    <Task
      {...placing}
      title={t("map.title")}
      rule={t.rich("map.rule")}
      ask={t.rich("map.ask")}
      followUp={t("map.start", { place })}
      why={t.rich("map.answer", { place, to: question.firstMoves.map(letterOf) })}
    >
      <ArrowMap places={question.places} solved={placing.solved} />
    </Task>
  );
}
