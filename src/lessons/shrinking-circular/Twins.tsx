import { type ReactElement, useRef, useState } from "react";
import { choiceField } from "@/solver/input/fields";
import { type Ring, type Takes, leftBy } from "@/solver/families/ring/moves";
import { startOf } from "@/solver/families/ring/windows";
import { Verdict } from "@/kit/charts/Verdict";
import { Button } from "@/kit/controls/Button";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useResets } from "@/kit/frame/reset";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { useWords } from "@/match/words";
import { movesField } from "@/match/match";
import { emptyHand } from "@/games/families/ring/hand";
import { RingBoard } from "@/games/families/ring/RingBoard";
import { seatsAfter } from "@/games/families/ring/seats";
import { ringWords } from "@/games/families/ring/words";
import { fixedGame, game } from "./game";
import { useText } from "./text";
import styles from "./Twins.module.css";

const STARTS = ["2,2,2,2", "2,3,2,3", "1,1,1,1,1"] as const;
const SIDES = [
  { name: "fixed", side: fixedGame, closes: false },
  { name: "closing", side: game, closes: true },
] as const;

/** One move, made at once on a fixed ring and on one that closes up. */
export function Twins(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const words = useWords(ringWords({ closes: false }));
  const stage = useRef<HTMLDivElement>(null);
  const [written, setWritten] = useField("ring", choiceField(STARTS), STARTS[0], "setup");
  const start: Ring = { heaps: game.rules.fields.heaps.read(written), k: 2 };
  const [[made], setMoves] = useField("moves", movesField(game.rules, start), []);

  const moment = `${useResets()} ${written} ${String(made?.takes)}`;
  const [held, setHeld] = useState({ moment, hand: emptyHand(start) });
  if (held.moment !== moment) setHeld({ moment, hand: emptyHand(start) });
  const { hand } = held.moment === moment ? held : { hand: emptyHand(start) };
  const draft: Takes = { takes: hand.takes };
  const legal = !made && game.rules.allows(start, draft);

  const sides = SIDES.map(({ name, side, closes }) => {
    const ring = made ? side.rules.apply(start, made) : start;
    const [reply] = made ? side.winningMoves(ring, 1) : [];
    return { name, closes, ring, reply, outcome: made && side.outcome(ring) };
  });
  const differ = new Set(sides.map(({ outcome }) => outcome)).size > 1;
  useGoal(differ);

  const onBoard = (act: () => void) => (): void => {
    if (!document.activeElement?.hasAttribute("data-heaps")) {
      stage.current?.querySelector<HTMLElement>("[data-heaps]")?.focus({ preventScroll: true });
    }
    act();
  };
  const take = onBoard(() => legal && setMoves([draft]));
  const cancel = (): void => setHeld({ moment, hand: emptyHand(start, hand.start) });
  const result = differ
    ? "differ"
    : made && leftBy(start.heaps, made).includes(0)
      ? "agree"
      : "same";

  return (
    <Frame
      goal={t.rich("twins.goal")}
      controls={
        <Switch
          label={t("twins.ring")}
          options={STARTS.map((value) => ({ value, label: value }))}
          value={written}
          onChange={setWritten}
        />
      }
      status={
        made
          ? t.rich(`twins.${result}`)
          : legal
            ? shared.rich("drafted", { move: words.move(draft, start), button: shared("take") })
            : t("twins.prompt")
      }
      actions={
        made ? (
          <Button kind="primary" onClick={onBoard(() => setMoves([]))}>
            {t("twins.again")}
          </Button>
        ) : (
          <>
            <Button kind="primary" inactive={!legal} onClick={take}>
              {shared("take")}
            </Button>
            <Button inactive={!legal} onClick={onBoard(cancel)}>
              {shared("cancel")}
            </Button>
          </>
        )
      }
    >
      <div
        ref={stage}
        className={styles.twins}
        onKeyDown={({ key }) => key === "Escape" && cancel()}
      >
        {sides.map(({ name, closes, ring, reply, outcome }) => (
          <div key={name} role="group" aria-label={t(`twins.${name}`)}>
            <p className={styles.name}>{t(`twins.${name}`)}</p>
            <RingBoard
              {...seatsAfter(start, made ? [made] : [], closes)}
              ring={ring}
              hand={made ? emptyHand(ring, reply && startOf(reply.takes, ring.k)) : hand}
              onHand={made ? undefined : (next) => setHeld({ moment, hand: next })}
              onConfirm={take}
            />
            <p className={styles.verdict}>
              <Verdict outcome={outcome}>{words.position(ring)}</Verdict>
              <span>
                {reply
                  ? t.rich("twins.N", { move: words.move(reply, ring) })
                  : made && t.rich("twins.P")}
              </span>
            </p>
          </div>
        ))}
      </div>
    </Frame>
  );
}
