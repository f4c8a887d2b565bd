import { range } from "d3-array";
import { type ReactElement, useCallback } from "react";
import { choiceField, wholeField } from "@/solver/input/fields";
import { modulusOf } from "@/solver/families/subtraction/residues";
import { Button } from "@/kit/controls/Button";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { Grid } from "@/kit/plot/Grid";
import { type CellMark, Cells } from "@/kit/plot/cells";
import { Bars } from "@/kit/plot/marks";
import { GAME, LARGEST_L, familySet } from "./games";
import { notebook } from "./notebook";
import { useText } from "./text";

const KINDS = ["pair", "triple"] as const;
const LAST_HEAP = 23;

/** A line of verdicts for each L. The chosen line is cut into its periods. */
export function Families({ L }: { L: number }): ReactElement {
  const t = useText();
  const [kind, setKind] = useField("family", choiceField(KINDS), "pair", "setup");
  const [heap, setHeap] = useField("heap", wholeField(0, LAST_HEAP), 0, "setup");
  const triple = kind === "triple";
  const markAt = useCallback(
    (x: number, y: number): CellMark => ({
      outcome: GAME.outcome({ heaps: [x], set: familySet(y, triple) }),
    }),
    [triple],
  );
  const period = modulusOf({ L, triple });

  return (
    <Frame
      goal={t.rich("families.goal")}
      controls={
        <Switch
          label={t("families.family")}
          options={KINDS.map((value) => ({ value, label: t(`families.${value}`) }))}
          value={kind}
          onChange={setKind}
        />
      }
      status={t.rich(`families.${markAt(heap, L).outcome ?? "P"}`, {
        set: familySet(L, triple),
        period,
        heap,
      })}
      actions={
        <>
          <Button inactive={L === 2} onClick={() => notebook.set("L", L - 1)}>
            {t("families.smaller")}
          </Button>
          <Button inactive={L === LARGEST_L} onClick={() => notebook.set("L", L + 1)}>
            {t("families.larger")}
          </Button>
        </>
      }
    >
      <Grid
        label={t("families.map")}
        x={{ label: t("families.heap"), most: LAST_HEAP }}
        y={{ label: "L", least: 2, most: LARGEST_L }}
        cursor={[heap, L]}
        onCursor={([x, y]) => {
          notebook.set("L", y);
          setHeap(x);
        }}
      >
        <Bars
          points={range(0, LAST_HEAP + 1, period).map((first) => [
            first + (period - 1) / 2,
            L + 0.5,
          ])}
          base={() => L - 0.5}
          breadth={period}
          fill="wash"
          stroke="muted"
          width={1}
          clip
        />
        <Cells markAt={markAt} />
      </Grid>
    </Frame>
  );
}
