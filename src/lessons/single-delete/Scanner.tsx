import type { ReactElement } from "react";
import { xor } from "@/solver/binary";
import { wholeField } from "@/solver/input/fields";
import { lessOne, onesIn } from "@/solver/games/delete/theorem";
import { scan } from "@/solver/games/single-delete/theorem";
import { show } from "@/text/phrase";
import { Board } from "@/kit/boards/Board";
import { Button } from "@/kit/controls/Button";
import { Entry } from "@/kit/controls/Entry";
import { Frame } from "@/kit/frame/Frame";
import { useFields } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Flip } from "@/games/families/deleting/Lens";
import { Scan } from "./Scan";
import { COLUMNS, FOUR_HEAPS, GAME } from "./game";
import { useText } from "./text";

/** Step the scanner to the first thin column. Once there, it follows every flipped digit. */
export function Scanner(): ReactElement {
  const t = useText();
  const [{ heaps, steps }, set] = useFields({
    heaps: { field: FOUR_HEAPS, initial: [12, 14, 15, 40] as readonly number[] },
    steps: { field: wholeField(0, COLUMNS), initial: 0 },
  });
  const { column: stop } = scan(heaps);
  const stopped = steps >= stop;
  const outcome = GAME.outcome({ heaps });
  // It opens on a losing position, so this waits until the reader has changed the winner.
  useGoal(stopped && outcome === "N");
  const column = Math.min(steps, stop);
  const values = { heaps, size: 2 ** column, ones: onesIn(lessOne(heaps), column) };
  const flip = (row: number, at: number): void =>
    set({
      heaps: lessOne(heaps).map((less, index) => (index === row ? xor(less, 2 ** at) : less) + 1),
      steps: stopped ? COLUMNS : steps,
    });
  return (
    <Frame
      goal={t.rich("scanner.goal")}
      controls={
        <Entry
          label={t("heaps")}
          field={FOUR_HEAPS}
          text={show(heaps)}
          size={13}
          action={t("scanner.load")}
          onEnter={(typed) => set({ heaps: typed, steps: 0 })}
        />
      }
      status={t.rich(stopped ? `scanner.${outcome}` : "scanner.thick", values)}
      actions={
        <Button
          kind={stopped ? "plain" : "primary"}
          inactive={stop === 0}
          onClick={() => set({ steps: stopped ? 0 : steps + 1 })}
        >
          {t(stopped ? "scanner.again" : "scanner.step")}
        </Button>
      }
    >
      <Board label={t("scanner.title")}>
        <Scan
          heaps={heaps}
          upTo={steps}
          width={COLUMNS + 1}
          dress={(tile, row, at) =>
            at < COLUMNS ? (
              <Flip
                name={t("scanner.flip", { row: row + 1, size: 2 ** at })}
                onFlip={() => flip(row, at)}
              >
                {tile}
              </Flip>
            ) : (
              tile
            )
          }
        />
      </Board>
    </Frame>
  );
}
