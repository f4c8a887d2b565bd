import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { underHalfValue } from "@/solver/games/maximum/theorem";
import { Button } from "@/kit/controls/Button";
import { Entry } from "@/kit/controls/Entry";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { Digits, LARGEST_HEAP } from "./Digits";
import { useText } from "./text";

const heapField = wholeField(1, LARGEST_HEAP);

/** A heap's value, read off its binary digits. Doubling the heap does not change it. */
export function ReadTheDigits(): ReactElement {
  const t = useText();
  const [heap, setHeap] = useField("heap", heapField, 88);
  const value = underHalfValue(heap);
  return (
    <Frame
      goal={t("digits.goal")}
      status={t.rich(value > 0 ? "digits.some" : "digits.none", {
        heap,
        value,
        binary: value.toString(2),
      })}
      controls={
        <Entry
          label={t("heap")}
          field={heapField}
          text={String(heap)}
          action={t("digits.show")}
          size={4}
          numeric
          onEnter={setHeap}
        />
      }
      actions={
        <Button inactive={2 * heap > LARGEST_HEAP} onClick={() => setHeap(2 * heap)}>
          {t("digits.double")}
        </Button>
      }
    >
      <Digits heap={heap} />
    </Frame>
  );
}
