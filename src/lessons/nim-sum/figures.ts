import { figure, lessonFigures } from "@/kit/frame/lesson-figures";
import { AddARow } from "./AddARow";
import { Calculator } from "./Calculator";
import { CoverARow } from "./CoverARow";
import { EveryMove } from "./EveryMove";
import { OwnRule } from "./OwnRule";
import { PairOff } from "./PairOff";
import { PlayDigits } from "./PlayDigits";
import { BeatTheComputer, MoveOrNone } from "./Practice";
import { Repair } from "./Repair";
import { SnapARow } from "./SnapARow";
import { TestARule } from "./TestARule";
import { WriteARow } from "./WriteARow";
import { notebook } from "./notebook";

export default lessonFigures("nim-sum", notebook, {
  "test-a-rule": figure(TestARule),
  "own-rule": figure(OwnRule),
  snap: figure(SnapARow),
  partners: figure(PairOff),
  digits: figure(PlayDigits, { reads: ["rows"], spoils: true }),
  "write-a-row": figure(WriteARow, { spoils: true }),
  calculator: figure(Calculator, { spoils: true }),
  "cover-a-row": figure(CoverARow, { spoils: true }),
  "every-move": figure(EveryMove, { spoils: true }),
  repair: figure(Repair, { spoils: true }),
  "add-a-row": figure(AddARow),
  "move-or-none": figure(MoveOrNone),
  "final-match": figure(BeatTheComputer),
});
