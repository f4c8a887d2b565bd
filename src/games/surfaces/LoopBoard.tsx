import { type ReactElement, type ReactNode, useRef } from "react";
import { mostHandles } from "@/solver/games/surfaces/rules";
import { formOf, spotsOn } from "@/solver/games/surfaces/forms";
import type { Surface } from "@/solver/games/surfaces/theorem";
import { CursorBoard } from "@/kit/boards/Board";
import { Note, Stack } from "@/kit/layout/layout";
import styles from "./LoopBoard.module.css";
import { Drawing, LAYERS } from "./Drawing";
import { type Grip, Specimen } from "./Specimen";
import { useText } from "./text";
import { namesOf } from "./words";

/** A grip on the surface at `place` on the board. */
export type Hold = Grip & { readonly place: number };

interface Props {
  readonly surfaces: readonly Surface[];
  readonly hold: Hold | undefined;
  /** Absent while it is not the reader's move. */
  readonly onHold?: (hold: Hold) => void;
  readonly onEnter: () => void;
  /** The genus that must fit across the board, so that nothing changes size as it is cut. */
  readonly widest: number;
  readonly large?: boolean;
  readonly capped?: boolean;
  readonly noteOn?: (surface: Surface) => ReactNode;
}

/** Every loop in view, surface after surface. */
function holdsOn(surfaces: readonly Surface[], hold: Hold | undefined): Hold[] {
  return surfaces.flatMap((surface, place) => {
    const traded = place === hold?.place ? hold.traded : 0;
    return spotsOn(formOf(surface, traded)).map((_, chosen) => ({ place, traded, chosen }));
  });
}

/** Surfaces on which a loop can be chosen, by pointer or by the arrow keys. */
export function LoopBoard(props: Props): ReactElement {
  const { surfaces, hold, onHold, onEnter, widest, large = false, capped, noteOn } = props;
  const t = useText();
  const root = useRef<HTMLElement>(null);
  const layers = large ? LAYERS.large : LAYERS.board;

  const step = (by: number): void => {
    const holds = holdsOn(surfaces, hold);
    const own = holds.findIndex(({ place }) => place === (hold?.place ?? 0));
    const from = hold?.chosen === undefined ? own - Math.max(0, by) : own + hold.chosen;
    const next = holds.at((from + by) % holds.length);
    if (next === undefined || onHold === undefined) return;
    onHold(next);
    root.current
      ?.querySelectorAll("[aria-pressed]")
      .item(holds.indexOf(next))
      .scrollIntoView({ block: "nearest", inline: "nearest" });
  };
  const trade = (by: number): void => {
    const place = hold?.place ?? surfaces.findIndex(({ kind }) => kind === "crosscaps");
    const surface = surfaces[place];
    const traded = (hold?.traded ?? 0) + by;
    if (surface?.kind !== "crosscaps" || traded < 0 || traded > mostHandles(surface)) return;
    onHold?.({ place, traded });
  };
  const enter = (): void => onHold && onEnter();

  return (
    <CursorBoard
      ref={root}
      className={styles.board}
      vars={{ widest }}
      label={t("board", { position: namesOf(t, surfaces) })}
      help={t("keys")}
      heaps={surfaces.map(({ genus }) => genus)}
      data-large={large || undefined}
      keys={{
        step: (across, down) => (down === 0 ? step(across) : trade(-down)),
        enter,
        space: enter,
      }}
    >
      {surfaces.map((surface, place) => (
        <Specimen
          key={`${place} ${surface.kind} ${surface.genus}`}
          surface={surface}
          grip={place === hold?.place ? hold : undefined}
          layers={layers}
          capped={capped}
          onGrip={onHold && ((grip) => onHold({ ...grip, place }))}
          note={noteOn?.(surface)}
        />
      ))}
      {surfaces.length === 0 && (
        <Stack gap={1} align="center">
          <Drawing form={{ handles: 0, crosscaps: 0 }} layers={LAYERS.large} />
          <Note>{t("nothing")}</Note>
        </Stack>
      )}
    </CursorBoard>
  );
}
