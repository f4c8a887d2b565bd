import type { ReactElement } from "react";
import { type Field, flagField, listField, wholeField } from "@/solver/input/fields";
import { Refusal } from "@/solver/refusal";
import { firstOccurrences } from "@/solver/games/maximum/theorem";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { useMoment } from "@/kit/steps/use-moment";
import { Towers } from "./Towers";
import { VALUES } from "./games";
import { useText } from "./text";

const FIRSTS = firstOccurrences(VALUES).flatMap((first, heap) => (first ? [heap] : []));

const firstField: Field<number> = {
  read(raw) {
    const heap = wholeField(0, VALUES.length - 1).read(raw);
    if (FIRSTS.includes(heap)) return heap;
    throw new Refusal("notAChoice", { text: heap, choices: FIRSTS.join(", ") });
  },
  write: String,
};

/** The reader crosses out first occurrences, and the survivors slide on to the original. */
export function CrossOut(): ReactElement {
  const t = useText();
  const [crossed, setCrossed] = useField("crossed", listField(firstField, FIRSTS.length), []);
  const [closed, setClosed] = useField("slid", flagField, false);
  const [repeat, setRepeat] = useMoment<number | undefined>([crossed, closed], undefined);
  const left = FIRSTS.filter((heap) => !crossed.includes(heap)).length;
  const slid = closed && left === 0;
  useGoal(slid);

  const pick = (heap: number): void => {
    if (slid) return;
    if (!FIRSTS.includes(heap)) {
      setRepeat(heap);
      return;
    }
    setClosed(false);
    setCrossed(
      crossed.includes(heap) ? crossed.filter((other) => other !== heap) : [...crossed, heap],
    );
  };
  const advance = (): void => {
    if (left > 0) setCrossed(FIRSTS);
    setClosed(left === 0 && !slid);
  };

  const value = VALUES[repeat ?? 0] ?? 0;
  let status = t.rich(left > 0 ? "cross-out.left" : "cross-out.ready", { left });
  if (slid) {
    const kept = VALUES.filter((_, heap) => !FIRSTS.includes(heap));
    status = t.rich("cross-out.slid", { kept });
  } else if (repeat !== undefined) {
    status = t.rich("cross-out.repeat", { heap: repeat, value, first: VALUES.indexOf(value) });
  }

  return (
    <Frame
      goal={t.rich("cross-out.goal")}
      status={status}
      actions={
        <Button kind={left > 0 || slid ? "plain" : "primary"} onClick={advance}>
          {t(left > 0 ? "cross-out.finish" : slid ? "slide.back" : "slide")}
        </Button>
      }
    >
      <Towers values={VALUES} crossed={crossed} slid={slid} onPick={pick} />
    </Frame>
  );
}
