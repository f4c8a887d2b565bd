import { range } from "d3-array";
import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { alternatingSum, isOddLevel } from "@/solver/games/scoring-nim/theorem";
import { afterTake } from "@/solver/rows";
import { points } from "@/text/points";
import { Stick } from "@/kit/boards/Stick";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useFields } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Note, Stack, Tiles, Token } from "@/kit/layout/layout";
import { PUZZLE } from "./game";
import { useText } from "./text";

const HEAPS: readonly number[] = PUZZLE.heaps;
const TALLEST = Math.max(...HEAPS);
const ROWS = { least: 1, most: HEAPS.length };
const FIELDS = {
  row: { field: wholeField(ROWS.least, ROWS.most), initial: 1 },
  take: { field: wholeField(1, TALLEST), initial: 2 },
};

function Columns({ title, heaps }: { title: string; heaps: readonly number[] }): ReactElement {
  const t = useText();
  return (
    <Stack gap={1} vars={{ stick: "1.625rem", token: "1.875rem" }}>
      <Note size="m" align="center">
        {title}
      </Note>
      {range(TALLEST)
        .reverse()
        .map((level) => {
          const odd = isOddLevel(heaps, level);
          return (
            <Tiles
              key={level}
              columns={heaps.length + 1}
              align="center"
              data-look={odd ? "wash" : ""}
              aria-hidden="true"
            >
              {heaps.map((heap, row) => {
                const taken = heap <= level && level < (HEAPS[row] ?? 0);
                return (
                  <Token key={row} look={taken && "unknown"}>
                    {(level < heap || taken) && (
                      <Stick state={taken ? "taken" : "standing"} seed={TALLEST * row + level} />
                    )}
                  </Token>
                );
              })}
              <Token as={odd ? "b" : "span"} size="xs">
                {t(odd ? "heights.odd" : "heights.even")}
              </Token>
            </Tiles>
          );
        })}
      <Note size="m" align="center">
        {t.rich("heights.count", { count: alternatingSum(heaps) })}
      </Note>
    </Stack>
  );
}

/** The proof that greed is best without a bonus, run on any move from the puzzle. */
export function Heights(): ReactElement {
  const t = useText();
  const [{ row, take: wanted }, set] = useFields(FIELDS);
  const most = HEAPS[row - 1] ?? 1;
  const take = Math.min(wanted, most);
  const left = afterTake(HEAPS, { row: row - 1, take });
  const [before, after] = [alternatingSum(HEAPS), alternatingSum(left)];
  const values = { take, before, after, lead: points(t, take - after) };
  const reaches = take - after === before;
  useGoal(reaches);
  return (
    <Frame
      goal={t.rich("heights.goal", { heaps: HEAPS })}
      controls={
        <>
          <Slider
            label={t("heights.row")}
            range={ROWS}
            value={row}
            onChange={(to) => set({ row: to })}
          />
          <Slider
            label={t("heights.take")}
            range={{ least: 1, most }}
            value={take}
            onChange={(to) => set({ take: to })}
          />
        </>
      }
      status={t.rich(reaches ? "heights.reaches" : "heights.short", values)}
    >
      <Tiles columns={2} gap={5} width="30rem">
        <Columns title={t("heights.before", { heaps: HEAPS })} heaps={HEAPS} />
        <Columns title={t("heights.after", { heaps: left })} heaps={left} />
      </Tiles>{" "}
    </Frame>
  );
}
