import type { ReactElement } from "react";
import { wholeField } from "@/solver/input/fields";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Sticks } from "@/kit/boards/Sticks";
import { Box } from "@/kit/layout/Box";
import { Note, Stack, Tiles, Token } from "@/kit/layout/layout";
import { TWINS, bestTakes, leadOf } from "./game";
import { useText } from "./text";

const NEIGHBOURS = { least: 0, most: 10 };

/** Two heaps that are worth the same alone, each beside the same third heap. */
export function Twins(): ReactElement {
  const t = useText();
  const field = wholeField(NEIGHBOURS.least, NEIGHBOURS.most);
  const [neighbour, setNeighbour] = useField("neighbour", field, 0);
  const leads = TWINS.map((heap) => leadOf([heap, neighbour]));
  const [first = 0, second = 0] = leads;
  useGoal(first !== second);

  return (
    <Frame
      goal={t.rich("beside.goal")}
      controls={
        <Slider
          label={t("beside.neighbour")}
          range={NEIGHBOURS}
          value={neighbour}
          onChange={setNeighbour}
        />
      }
      status={t.rich(first === second ? "beside.same" : "beside.differ", { first, second })}
    >
      <Tiles columns={2} vars={{ stick: "clamp(2rem, 6cqw, 2.75rem)", token: "var(--stick)" }}>
        {TWINS.map((heap, index) => (
          <Stack key={heap} gap={2} align="center">
            <Note size="m">
              {t(neighbour > 0 ? "beside.pair" : "beside.alone", { heap, neighbour })}
            </Note>
            {[heap, neighbour].map((size, row) => (
              <Token key={row}>
                <Sticks heaps={[size]} />
              </Token>
            ))}
            <Note size="m">
              {t("beside.lead")}{" "}
              <Box as="b" size="xl">
                {leads[index]}
              </Box>
            </Note>
            <Note>
              {bestTakes([heap, neighbour])
                .map((take, turn) => (turn === 0 ? take : `${turn % 2 === 0 ? "+" : "−"} ${take}`))
                .join(" ")}
            </Note>
          </Stack>
        ))}
      </Tiles>
    </Frame>
  );
}
