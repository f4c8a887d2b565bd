import type { ReactElement } from "react";
import { magnitude } from "@/solver/decimal";
import { points } from "@/text/points";
import { LONGEST_SPOKEN } from "@/text/words";
import { Reason } from "./Reason";
import { useText } from "./text";
import type { Reviewed } from "./turning-points";

interface Props extends Reviewed {
  readonly turn: number;
  readonly reasons: boolean;
}

/** One move: what was played, how it stands up, and after a slip what was better and why. */
export function MoveDetail(props: Props): ReactElement | undefined {
  const { match, words, judgement, held, nameOf, turn, reasons } = props;
  const t = useText();
  const played = match.turns[turn];
  if (played === undefined) return undefined;
  const { game } = match;
  const { by, move, before, after } = played;
  const { stood, lead, slip } = judgement[turn] ?? {};
  const heaps = words.position(before);
  const told = t.rich(heaps.length > LONGEST_SPOKEN ? "played" : "playedFrom", {
    number: turn + 1,
    player: nameOf(by),
    heaps,
    move: words.move(move, before),
  });
  const standing =
    lead &&
    stood &&
    t.rich(`lead.${stood}`, { player: nameOf(by), lead: points(t, magnitude(lead)) });

  if (slip === undefined) {
    const verdict =
      stood === undefined
        ? t(turn < held ? "held" : "unjudged")
        : t.rich(lead || stood === "draw" ? "sound.best" : `sound.${stood}`);
    return (
      <p>
        {told} {verdict} {standing}
      </p>
    );
  }

  const target = game.rules.apply(before, slip.better);
  const left = words.position(target);
  const better = { move: words.move(slip.better, before), heaps: left };
  if (slip.cost) {
    return (
      <p>
        {told} {t.rich("slip.cost", { cost: points(t, slip.cost) })} {t.rich("better.best", better)}{" "}
        {standing}
      </p>
    );
  }
  const ends = game.isOver(target);
  const brief = words.moveSaysPosition === true || left.length > LONGEST_SPOKEN;
  return (
    <>
      <p>
        {told} {t.rich("slip")}{" "}
        {t.rich(ends ? "better.ends" : brief ? "better.brief" : "better.leaving", better)}
      </p>
      {reasons && !ends && (
        <Reason game={game} words={words} slip={slip} played={after} better={target} />
      )}
    </>
  );
}
