import type { ReactElement } from "react";
import { choiceField, wholeField } from "@/solver/input/fields";
import { hasShape } from "@/solver/families/ring/shapes";
import { Button } from "@/kit/controls/Button";
import { Slider } from "@/kit/controls/Slider";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField, useFields } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Beside, Note, Stack } from "@/kit/layout/layout";
import { Arcs } from "@/games/families/ring/Arcs";
import { RingPicture } from "@/games/families/ring/RingPicture";
import { CENSUS_MOST, familiesOfFive } from "./census";
import { game } from "./game";
import { useText } from "./text";

const WIDTHS = ["2", "3"] as const;
const LAST_STEP = 999;
const SIZES = { least: 1, most: CENSUS_MOST };
const heap = { field: wholeField(SIZES.least, SIZES.most), initial: SIZES.most };
const FIELDS = { step: { field: wholeField(0, LAST_STEP), initial: 0 }, c: heap, d: heap };
/** The smallest rings of a family are mostly ones and twos, which hide its shape. */
const SKIPPED = 2;

/** Three heaps of a losing ring are given, and the reader sets the other two by its family's rule. */
export function Families(): ReactElement {
  const t = useText();
  const [k, setK] = useField("k", choiceField(WIDTHS), "2", "setup");
  const [asked, set] = useFields(FIELDS);
  const { step, c, d } = asked;
  const families = familiesOfFive(Number(k));
  const place = step % families.length;
  const { shape, rings = [] } = families[place] ?? {};
  const member = (SKIPPED + Math.floor(step / families.length)) % rings.length;
  const [a = 1, b = 1, , , e = 1] = rings[member] ?? [];
  const heaps = [a, b, c, d, e];
  const ring = { heaps, k: Number(k) };
  const [reply] = game.winningMoves(ring, 1);
  useGoal(reply === undefined);
  // A winning move at C and D leaves the very ring that the reader is asked to build.
  const left = reply && game.rules.apply(ring, reply).heaps;
  const tells = left?.length === heaps.length && [0, 1, 4].every((at) => left[at] === heaps[at]);
  const words = (key: `family.${string}`): string => (t.has(key) ? t(key) : "");
  const family = `family.${k}.${place + 1}` as const;

  return (
    <Frame
      goal={t.rich("families.goal")}
      controls={
        <Switch
          label={t("families.k")}
          options={WIDTHS.map((value) => ({ value, label: value }))}
          value={k}
          onChange={setK}
        />
      }
      status={
        left === undefined
          ? t.rich("families.P", { heaps })
          : t.rich(tells ? "families.over" : "families.N", { heaps, left })
      }
      actions={
        <Button
          kind="primary"
          onClick={() =>
            set({ step: step < LAST_STEP ? step + 1 : 0, c: heap.initial, d: heap.initial })
          }
        >
          {t("families.next")}
        </Button>
      }
    >
      <Beside widths={["17rem", "19rem"]}>
        <RingPicture heaps={heaps} width="17rem">
          {shape && hasShape(heaps, shape) && <Arcs heaps={heaps} balances={shape.balances} />}
        </RingPicture>
        <Stack gap={2} width="19rem">
          <p>
            <Note>{t("families.place", { place: place + 1, count: families.length })}</Note>
            <b>{words(family)}:</b> {words(`${family}.rule`)}
          </p>
          {(["c", "d"] as const).map((name) => (
            <Slider
              key={name}
              label={t("eight.heap", { name: name.toUpperCase() })}
              range={SIZES}
              value={asked[name]}
              onChange={(value) => set({ ...asked, [name]: value })}
            />
          ))}
        </Stack>
      </Beside>
    </Frame>
  );
}
