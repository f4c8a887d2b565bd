import { range } from "d3-array";
import { type ReactElement, useState } from "react";
import { takesFrom } from "@/solver/families/subtraction/set";
import type { MexQuestion } from "@/solver/worksheet/question";
import { Strip } from "@/kit/boards/Strip";
import { Button } from "@/kit/controls/Button";
import { Picks } from "@/kit/controls/Choices";
import { Stack, Token } from "@/kit/layout/layout";
import { ruleWords } from "../worksheet/questions/wording";
import { useText as useSheetText } from "../worksheet/text";
import { useText } from "./text";
import type { ViewProps } from "./view";

/** Fill in Grundy values, from the smallest row up. The first wrong one is worked through. */
export function MexView({
  puzzle,
  answer,
  open,
  onAnswer,
  frame,
}: ViewProps<MexQuestion>): ReactElement {
  const t = useText();
  const sheet = useSheetText();
  const { set, values, given } = puzzle;
  const [draft, setDraft] = useState<readonly number[]>([]);
  const written = [...values.slice(0, given), ...(open ? draft : answer)];
  const full = written.length === values.length;
  const shown = open ? written : values;
  const solution = t.rich("mex.answer", { values });

  const heap = values.findIndex((value, at) => value !== written[at]);
  const options = takesFrom(set, heap).map((take) => heap - take);
  const mistake = t.rich(options.length > 0 ? "mex.wrong" : "mex.stuck", {
    heap,
    options,
    values: options.flatMap((option) => values[option] ?? []),
    value: values[heap] ?? 0,
  });
  const prompt = full ? t("mex.full") : t("mex.start", { heap: written.length });
  return frame({
    task: t("mex.task"),
    rule: ruleWords(sheet, { play: "normal", sets: [set] }),
    status: open ? prompt : heap < 0 ? solution : mistake,
    actions: (
      <>
        <Button kind="primary" inactive={!full} onClick={() => onAnswer(draft)}>
          {t("check")}
        </Button>
        <Button inactive={draft.length === 0} onClick={() => setDraft(draft.slice(0, -1))}>
          {t("mex.erase")}
        </Button>
      </>
    ),
    hints: [t("hint.mex"), solution],
    why: heap >= 0 && answer.length > 0 && <p>{t("mex.yours", { values: written })}</p>,
    children: (
      <Stack gap={4}>
        <Strip
          label={t("mex.strip", { values: shown })}
          items={range(values.length)}
          columns={[Math.min(values.length, 12), Math.ceil(values.length / 2)]}
          under={(size) => size}
        >
          {(size) => (
            <Token
              look={shown[size] === undefined ? "unknown" : "wood"}
              outline={
                open
                  ? size === written.length && "cursor"
                  : written[size] !== values[size] && "wrong"
              }
            >
              {shown[size]}
            </Token>
          )}
        </Strip>
        {open && !full && (
          <Picks
            label={t("numbers")}
            options={range(set.length + 1)}
            onPick={(value) => setDraft([...draft, value])}
          />
        )}
      </Stack>
    ),
  });
}
