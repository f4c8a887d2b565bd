import type { ReactElement } from "react";
import { heapLimit } from "@/solver/families/limited-heaps";
import { maximum } from "@/solver/games/maximum/rules";
import { type Field, flagField } from "@/solver/input/fields";
import { readPosition } from "@/solver/input/query";
import { firstMisfit } from "@/solver/games/maximum/fractal";
import { firstOccurrences, risesGently } from "@/solver/games/maximum/theorem";
import { Button } from "@/kit/controls/Button";
import { Entry } from "@/kit/controls/Entry";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { Towers } from "./Towers";
import { LIMITS, OWN_HEAPS, valuesOf } from "./games";
import { useText } from "./text";

const LAST = OWN_HEAPS - 1;
const PRESETS = Object.values<string>(LIMITS).map((limit) => ({ value: limit, label: limit }));

/** A formula that has a value at every heap drawn. */
const formulaField: Field<string> = {
  read: (limit) => readPosition(maximum, { heaps: String(LAST), limit }).limit,
  write: String,
};

/** The same crossing out, under any limit. The values come from the mex, not from the theorem. */
export function OwnLimit(): ReactElement {
  const t = useText();
  const [formula, setFormula] = useField("limit", formulaField, LIMITS.root, "setup");
  const [slid, setSlid] = useField("slid", flagField, false);
  const limit = heapLimit(formula);
  const values = valuesOf(formula, OWN_HEAPS);
  const crossed = firstOccurrences(values).flatMap((first, heap) => (first ? [heap] : []));
  const misfit = firstMisfit(values);
  const gentle = risesGently(limit, LAST);

  const shape = gentle ? "gentle" : "rough";
  const fit = crossed.length === OWN_HEAPS ? "empty" : (`fits.${shape}` as const);
  const status =
    slid && misfit
      ? t.rich("own-limit.misfit", {
          ...misfit,
          value: values[misfit.from] ?? 0,
          other: values[misfit.to] ?? 0,
        })
      : t.rich(`own-limit.${slid ? fit : shape}`, { formula, last: LAST });

  return (
    <Frame
      goal={t("own-limit.goal")}
      status={status}
      controls={
        <>
          <Entry
            label={t("own-limit.label")}
            field={formulaField}
            text={formula}
            action={t("own-limit.use")}
            size={14}
            onEnter={setFormula}
          />
          <Switch
            label={t("own-limit.try")}
            options={PRESETS}
            value={formula}
            onChange={setFormula}
          />
        </>
      }
      actions={
        <Button kind={slid ? "plain" : "primary"} onClick={() => setSlid(!slid)}>
          {t(slid ? "slide.back" : "slide")}
        </Button>
      }
    >
      <Towers values={values} limit={limit} crossed={crossed} slid={slid} />
    </Frame>
  );
}
