import { range } from "d3-array";
import type { ReactElement } from "react";
import { turned } from "@/solver/games/coins/rules";
import { flagField, wholeField } from "@/solver/input/fields";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useFields } from "@/kit/frame/use-field";
import { useAttempt, useGoal } from "@/kit/frame/use-goal";
import { Note } from "@/kit/layout/layout";
import { Path } from "@/kit/plot/Path";
import { Label, Svg } from "@/kit/plot/layers";
import type { Point } from "@/kit/plot/scales";
import { rules } from "@/kit/plot/shapes";
import { useWords } from "@/match/words";
import coinWords from "@/games/coins/words";
import { Coin } from "@/games/families/disguises/Coin";
import { Piece, Target } from "@/games/families/disguises/Pieces";
import { Stage } from "@/games/families/disguises/Stage";
import { useText } from "./text";

const HEADS = [2, 5, 7];
const PLACES = range(1, 8);
const START = { heaps: HEADS, flips: 2 };

/** A row of Turning Turtles, fanned out into a row for each head, and folded back after a move. */
export function Fan(): ReactElement {
  const t = useText();
  const words = useWords(coinWords);
  const [{ fanned, from, to }, set] = useFields({
    fanned: { field: flagField, initial: false },
    from: { field: wholeField(0, PLACES.length), initial: 0 },
    to: { field: wholeField(0, PLACES.length), initial: 0 },
  });
  const moved = HEADS.includes(from) && to < from;
  const turn = moved ? [to, from].filter(Boolean) : [];
  const heads = turned(HEADS, turn);
  const judged = moved && !fanned;
  const right = judged && heads.length === 1;
  useGoal(right, () => set({ from: 7, to: 5, fanned: false }));
  useAttempt(judged);

  const seat = (place: number, lane: number): Point => [
    place - 0.5,
    2.5 + (fanned ? (lane - 1) * 1.2 : 0),
  ];
  const coins = HEADS.flatMap((head, lane) =>
    range(1, head + 1).map((place) => ({
      head,
      place,
      at: seat(place, lane),
      up: place === (moved && head === from ? to : head),
    })),
  );
  const said = { move: words.move(turn, START), count: heads.length, to };
  let status = t.rich(fanned ? "fan.fanned" : "fan.folded");
  if (moved) status = t.rich(fanned ? "fan.moved" : right ? "fan.right" : "fan.wrong", said);

  return (
    <Frame
      goal={t.rich("fan.goal")}
      status={status}
      verdict={judged ? (right ? "right" : "wrong") : undefined}
      actions={
        <Button
          kind={right || (fanned && !moved) ? "plain" : "primary"}
          onClick={() => set({ fanned: !fanned })}
        >
          {t(fanned ? "fan.fold" : "fan.out")}
        </Button>
      }
    >
      <Stage label={words.position({ ...START, heaps: heads })} squares={[PLACES.length, 4.3]}>
        <Svg>
          <Path d={rules(range(0.5, PLACES.length), [], [0, 0.7, 0, 3.6])} stroke="line" />
        </Svg>
        {PLACES.map((place) => (
          <Label key={place} at={[place - 0.5, 0.3]}>
            <Note>{place}</Note>
          </Label>
        ))}
        {coins.map(({ head, place, at, up }) => (
          <Piece key={`${head} ${place}`} at={at} face={up ? "heads" : "tails"} />
        ))}
        {fanned
          ? coins.map(({ head, place, at }) => (
              <Target
                key={`${head} ${place}`}
                at={at}
                label={place === head ? t("fan.away", { head }) : t("fan.to", { head, place })}
                onClick={() => set({ from: head, to: place % head })}
              />
            ))
          : PLACES.map((place) => (
              <Label key={place} at={seat(place, 0)} motion="appear" vars={{ delay: "0.25s" }}>
                <Coin
                  face={heads.includes(place) ? "heads" : "tails"}
                  chosen={turn.includes(place)}
                />
              </Label>
            ))}
      </Stage>
    </Frame>
  );
}
