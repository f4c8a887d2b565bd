import type { ReactElement } from "react";
import { type Words, capitalised } from "@/text/words";
import { Options } from "@/kit/charts/Options";
import { useFigureText } from "@/kit/frame/text";
import type { Exercise } from "./exercise";

type Props<P extends object, M> = Pick<Exercise<P, M>, "game" | "working"> & {
  words: Words<P, M>;
  position: P;
};

/** Why a position has its verdict, in the exercise's own terms if it has any. */
export function Working<P extends object, M>({
  game,
  words,
  working,
  position,
}: Props<P, M>): ReactElement {
  return working ? (
    <div>{working(position)}</div>
  ) : (
    <Options game={game} name={(option) => words.position(option)} position={position} />
  );
}

/** The last hint: the solver's move, or that there is none, with the working. */
export function Answer<P extends object, M>({
  game,
  working,
  words,
  position,
}: Props<P, M>): ReactElement {
  const t = useFigureText();
  const [move] = game.winningMoves(position, 1);
  const left = move ? game.rules.apply(position, move) : position;
  return (
    <>
      <p>
        {move
          ? t.rich("answer.move", {
              move: capitalised(words.move(move, position)),
              heaps: words.position(left),
            })
          : t.rich("answer.none", { heaps: words.position(left) })}
      </p>
      <Working game={game} words={words} working={working} position={left} />
    </>
  );
}
