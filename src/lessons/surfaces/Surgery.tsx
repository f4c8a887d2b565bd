import type { ReactElement } from "react";
import { type Loop, loopsOn, mostHandles, piecesOf } from "@/solver/games/surfaces/rules";
import { flagField, listField, wholeField } from "@/solver/input/fields";
import { formOf, loopAt, spotsOn } from "@/solver/games/surfaces/forms";
import type { Surface } from "@/solver/games/surfaces/theorem";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { useFields } from "@/kit/frame/use-field";
import { useGoal } from "@/kit/frame/use-goal";
import { Box } from "@/kit/layout/Box";
import { Tiles } from "@/kit/layout/layout";
import { useMoment } from "@/kit/steps/use-moment";
import { type Hold, LoopBoard } from "@/games/surfaces/LoopBoard";
import { Pieces } from "@/games/surfaces/Drawing";
import { useText as useBoardText } from "@/games/surfaces/text";
import { nameOf, namesOf } from "@/games/surfaces/words";
import styles from "./Surgery.module.css";
import { useText } from "./text";

/** Cut one surface along any of its loops, cap it, and collect each different result. */
function Surgery({ surface }: { surface: Surface }): ReactElement {
  const t = useText();
  const names = useBoardText();
  const loops = [...loopsOn(surface)];
  const [{ traded, loop, capped, found }, set] = useFields({
    traded: { field: wholeField(0, mostHandles(surface)), initial: 0 },
    loop: { field: wholeField(0, 2 * surface.genus), initial: 0 },
    capped: { field: flagField, initial: false },
    found: { field: listField(wholeField(0, loops.length - 1), loops.length), initial: [] },
  });
  const [repeated, setRepeated] = useMoment(loop, false);
  const left = loops.filter((_, index) => !found.includes(index)).length;
  useGoal(left === 0);

  const form = formOf(surface, traded);
  const spot = spotsOn(form)[loop - 1];
  const cut = spot && loopAt(form, spot);
  const result = loops.findIndex((known) => known.loop === cut?.loop && known.size === cut.size);
  const leaves = (chosen: Loop): string => namesOf(names, piecesOf(surface, chosen));

  const choose = ({ traded, chosen = -1 }: Hold): void =>
    set({ traded, loop: chosen + 1, capped: false });
  const advance = (): void => {
    if (!cut) return;
    if (capped) {
      set({ loop: 0, capped: false });
      return;
    }
    setRepeated(found.includes(result));
    set({ capped: true, found: [...new Set([...found, result])] });
  };

  const opening =
    surface.kind === "crosscaps" && traded > 0
      ? names.rich("traded", { surface: nameOf(names, surface), ...form })
      : t.rich("surgery.start");
  const tally = t.rich(left === 0 ? "surgery.all" : "surgery.left", { left });
  return (
    <Frame
      goal={t("surgery.goal", { surface: nameOf(names, surface) })}
      status={
        !cut ? (
          opening
        ) : capped ? (
          <>
            {t.rich(repeated ? "surgery.again" : "surgery.new", { pieces: leaves(cut) })} {tally}
          </>
        ) : (
          t.rich(`surgery.open.${spot.on}`)
        )
      }
      actions={
        <Button kind="primary" inactive={!cut} onClick={advance}>
          {t(cut && capped ? "surgery.mend" : "surgery.cap")}
        </Button>
      }
    >
      <LoopBoard
        surfaces={[surface]}
        hold={{ place: 0, traded, chosen: spot && loop - 1 }}
        onHold={choose}
        onEnter={advance}
        widest={surface.genus}
        capped={capped}
        large
      />
      <Tiles
        as="ul"
        className={styles.results}
        columns={3}
        gap={[0, 2]}
        size="s"
        width="44rem"
        vars={{ genus: surface.genus }}
      >
        {loops.map((known, index) => {
          const seen = found.includes(index);
          return (
            <Box
              as="li"
              key={index}
              look={seen ? "wash" : "unknown"}
              outline={capped && index === result && "current"}
            >
              {seen && <Pieces pieces={piecesOf(surface, known)} layers={8} />}
              {seen ? leaves(known) : "?"}
            </Box>
          );
        })}
      </Tiles>
    </Frame>
  );
}

export function HandleSurgery(): ReactElement {
  return <Surgery surface={{ kind: "handles", genus: 4 }} />;
}

export function CrosscapSurgery(): ReactElement {
  return <Surgery surface={{ kind: "crosscaps", genus: 4 }} />;
}
