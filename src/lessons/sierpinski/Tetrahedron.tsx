import { type ReactElement, useMemo, useState } from "react";
import { wholeField } from "@/solver/input/fields";
import { losingTriples } from "@/solver/sierpinski/tetrahedron";
import { Button } from "@/kit/controls/Button";
import { Slider } from "@/kit/controls/Slider";
import { Frame } from "@/kit/frame/Frame";
import { useField, useFields } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Space } from "./Space";
import { useText } from "./text";
import { ALONG_EDGE, OPENING, type Showing, type View, showingOf, tidied } from "./view";

const LEVELS = { least: 1, most: 5 };

/** Every P-position of three heaps, as a solid to turn. A link carries its view once at rest. */
export function Tetrahedron(): ReactElement {
  const t = useText();
  const [level, setLevel] = useField("level", wholeField(LEVELS.least, LEVELS.most), 4, "setting");
  // A link has no negative numbers, so it counts the tilt from straight below.
  const [stored, store] = useFields({
    turn: { field: wholeField(0, 359), initial: OPENING.turn },
    rise: { field: wholeField(0, 180), initial: OPENING.tilt + 90 },
  });
  const [passing, setPassing] = useState<Showing>();
  const count = useMemo(() => losingTriples(level).length, [level]);
  const resting = { turn: stored.turn, tilt: stored.rise - 90 };
  const showing = passing ?? showingOf(resting);
  useGoal(showing === "edge");

  const rest = (view: View): void => {
    const { turn, tilt } = tidied(view);
    store({ turn, rise: tilt + 90 });
  };

  return (
    <Frame
      goal={t.rich("tetrahedron.goal")}
      controls={
        <Slider
          label={t("tetrahedron.size")}
          range={LEVELS}
          value={level}
          text={String(2 ** level - 1)}
          onChange={setLevel}
        />
      }
      status={t.rich(`tetrahedron.${showing}`, { count })}
      actions={
        <Button inactive={showing === "edge"} onClick={() => rest(ALONG_EDGE)}>
          {t("tetrahedron.show")}
        </Button>
      }
    >
      <Space level={level} resting={resting} onRest={rest} onPass={setPassing} />
    </Frame>
  );
}
