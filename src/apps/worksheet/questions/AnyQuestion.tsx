import type { ReactElement } from "react";
import type { Question } from "@/solver/worksheet/question";
import { CrossOut } from "./CrossOut";
import { Digits } from "./Digits";
import { Endings } from "./Endings";
import { Ladder } from "./Ladder";
import { Line } from "./Line";
import { Mex } from "./Mex";
import { Missing } from "./Missing";
import { Opening } from "./Opening";
import { Places } from "./Places";
import { Rook } from "./Rook";
import { Slip } from "./Slip";
import type { QuestionProps } from "./Task";

export function AnyQuestion({ question, ...placing }: QuestionProps<Question>): ReactElement {
  switch (question.kind) {
    case "line":
      return <Line question={question} {...placing} />;
    case "move":
      return <CrossOut question={question} {...placing} />;
    case "opening":
      return <Opening question={question} {...placing} />;
    case "slip":
      return <Slip question={question} {...placing} />;
    case "map":
      return <Places question={question} {...placing} />;
    case "ladder":
      return <Ladder question={question} {...placing} />;
    case "rook":
      return <Rook question={question} {...placing} />;
    case "missing":
      return <Missing question={question} {...placing} />;
    case "digits":
      return <Digits question={question} {...placing} />;
    case "endings":
      return <Endings question={question} {...placing} />;
    case "mex":
      return <Mex question={question} {...placing} />;
  }
}
