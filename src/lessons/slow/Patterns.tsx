import type { ReactElement } from "react";
import { box } from "@/solver/box";
import { choiceField } from "@/solver/input/fields";
import { heapsShowing } from "@/solver/games/slow/theorem";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Cluster, Tiles } from "@/kit/layout/layout";
import { slowGame } from "./games";
import { Lamp } from "./Lamp";
import { useText } from "./text";

const COUNTS = ["2", "3", "4", "5"] as const;
const FIRST_COUNT = "4";
/** Small enough for five to a pattern in the narrowest frame. */
const LAMP = "clamp(1.4375rem, 3.5cqw, 1.875rem)";

/** Every pattern of lamps for some number of heaps, with the solver's verdict on it. */
export function Patterns(): ReactElement {
  const t = useText();
  const [count, setCount] = useField("heaps", choiceField(COUNTS), FIRST_COUNT);
  useGoal(count !== FIRST_COUNT);
  const patterns = box(new Array<number>(Number(count)).fill(1)).map((digits) => {
    const lamps = digits.map(Boolean);
    const outcome = slowGame.outcome({ heaps: heapsShowing(lamps), k: 2, exact: false });
    return { lamps, outcome, name: lamps.map((lit) => t(lit ? "odd" : "even")) };
  });
  const losing = patterns.filter(({ outcome }) => outcome === "P").length;
  return (
    <Frame
      goal={t.rich("patterns.goal")}
      controls={
        <Switch
          label={t("patterns.count")}
          options={COUNTS.map((value) => ({ value, label: value }))}
          value={count}
          onChange={setCount}
        />
      }
      status={t.rich("patterns.status", { count, losing, all: patterns.length })}
    >
      <Tiles columns={[4, 2]} tile="max-content" gap={[2, 3]} vars={{ lamp: LAMP }}>
        {patterns.map(({ lamps, outcome, name }) => (
          <Cluster
            key={name.join()}
            look={outcome}
            gap={0}
            pad={[1, 2]}
            nowrap
            role="img"
            aria-label={t(`patterns.${outcome}`, { name })}
          >
            {lamps.map((lit, at) => (
              <Lamp key={at} lit={lit} />
            ))}
          </Cluster>
        ))}
      </Tiles>
    </Frame>
  );
}
