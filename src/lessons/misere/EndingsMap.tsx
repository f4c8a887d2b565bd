import { sum } from "d3-array";
import { type ReactElement, useState } from "react";
import { dependsOnEnding } from "@/solver/big-rows";
import { box } from "@/solver/box";
import { choiceField } from "@/solver/input/fields";
import { PLAYS } from "@/solver/ruleset";
import { CursorBoard } from "@/kit/boards/Board";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { LongStatus } from "@/kit/frame/LongStatus";
import { Spoiler } from "@/kit/frame/Spoiler";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { usePassed } from "@/kit/frame/use-passed";
import { Note } from "@/kit/layout/layout";
import { EndingSwitch } from "@/match/MatchSwitches";
import styles from "./EndingsMap.module.css";
import { MapBlock } from "./MapBlock";
import { MapReadout } from "./MapReadout";
import { PositionList } from "./PositionList";
import { cursorField, steerMap } from "./map-cursor";
import { GAMES, type Heaps, POSITIONS, PUZZLE, TURNING, loses, same } from "./positions";
import { useText } from "./text";

const BLOCKS = box(PUZZLE.heaps.slice(0, 2));

function InWords(): ReactElement {
  const t = useText();
  const always = POSITIONS.filter(
    (heaps) => loses("normal", heaps) && !dependsOnEnding(heaps) && !same(heaps, PUZZLE.heaps),
  );
  return (
    <>
      {PLAYS.map((play) => [
        <p key={play}>{t.rich(`map.words.${play}`)}</p>,
        <PositionList key="list" losing={TURNING.filter((heaps) => loses(play, heaps))} />,
      ])}
      <p>{t.rich("map.words.both")}</p>
      <PositionList losing={always} />
      <p>{t.rich("map.words.rest")}</p>
    </>
  );
}

/** Every position of the puzzle, with a switch between the endings. */
export function EndingsMap(): ReactElement {
  const t = useText();
  const [play, setPlay] = useField("play", choiceField(PLAYS), "normal", "setting");
  const [at, setAt] = useField("at", cursorField, [1, 2, 3, 0], "setting");
  const [pointed, setPointed] = useState<Heaps>();
  // One identity for good, so that a block which the pointer is not in is not drawn again.
  const [pick] = useState(() => setAt);
  const faceDown = !usePassed("face-down");
  useGoal(play === "misere", () => setPlay("misere"));

  const shown = pointed ?? at;
  const isHidden = (heaps: Heaps): boolean => faceDown && same(heaps, PUZZLE.heaps);
  const outcome = GAMES[play].outcome({ heaps: at });
  const verdict = sum(at) === 0 ? (`empty.${outcome}` as const) : outcome;

  // Backwards, so that the tour ends at the bare table instead of starting there.
  const visited = TURNING.findIndex((heaps) => same(heaps, at));
  const visitNext = (): void => setAt(TURNING.at(Math.max(0, visited) - 1) ?? at);

  return (
    <Frame
      goal={t.rich("map.goal")}
      // The marks that turn are at the top of the map, which on a phone is taller than the screen.
      controls={
        <>
          <EndingSwitch value={play} onChange={setPlay} />
          <Button inactive={play === "normal"} onClick={visitNext}>
            {t("map.next")}
          </Button>
        </>
      }
      status={
        <LongStatus>
          {t.rich(`map.${play}`, { count: TURNING.length })}{" "}
          {t.rich(`map.at.${isHidden(at) ? "hidden" : verdict}`, { heaps: at })}
        </LongStatus>
      }
      below={
        <Spoiler label={t("map.words")}>
          <InWords />
        </Spoiler>
      }
    >
      <MapReadout heaps={shown} hidden={isHidden(shown)} />
      <div className={styles.map} data-play={play}>
        <Note size="xs">{t("map.down")}</Note>
        <Note size="xs">{t("map.across")}</Note>
        <CursorBoard
          className={styles.blocks}
          label={t("map.label")}
          onPointerLeave={() => setPointed(undefined)}
          keys={{
            step(across, down, { currentTarget }) {
              const wide = getComputedStyle(currentTarget).gridAutoFlow === "row";
              setPointed(undefined);
              setAt(steerMap(shown, [across, down], wide));
            },
          }}
        >
          {BLOCKS.map(([first = 0, second = 0]) => (
            <MapBlock
              key={`${first},${second}`}
              {...{ first, second, faceDown }}
              at={same(shown.slice(0, 2), [first, second]) ? shown : undefined}
              onHover={setPointed}
              onPick={pick}
            />
          ))}
        </CursorBoard>
      </div>
    </Frame>
  );
}
