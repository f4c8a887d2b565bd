import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useId,
  useRef,
} from "react";
import { mostHandles } from "@/solver/games/surfaces/rules";
import { formOf, spotsOn } from "@/solver/games/surfaces/forms";
import type { Surface } from "@/solver/games/surfaces/theorem";
import { isShortcut } from "@/kit/controls/keys";
import { useLive } from "@/kit/frame/use-live";
import styles from "./Board.module.css";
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
export function Board(props: Props): ReactElement {
  const { surfaces, hold, onHold, onEnter, widest, large = false, capped, noteOn } = props;
  const t = useText();
  const live = useLive();
  const keys = useId();
  const root = useRef<HTMLDivElement>(null);
  const layers = large ? LAYERS.large : LAYERS.board;

  const step = (by: 1 | -1): void => {
    const holds = holdsOn(surfaces, hold);
    const own = holds.findIndex(({ place }) => place === (hold?.place ?? 0));
    const from = hold?.chosen === undefined ? own - Math.max(0, by) : own + hold.chosen;
    const next = holds.at((from + by) % holds.length);
    if (next === undefined) return;
    onHold?.(next);
    root.current
      ?.querySelectorAll("[aria-pressed]")
      .item(holds.indexOf(next))
      .scrollIntoView({ block: "nearest", inline: "nearest" });
  };
  const trade = (by: 1 | -1): void => {
    const place = hold?.place ?? surfaces.findIndex(({ kind }) => kind === "crosscaps");
    const surface = surfaces[place];
    const traded = (hold?.traded ?? 0) + by;
    if (surface?.kind !== "crosscaps" || traded < 0 || traded > mostHandles(surface)) return;
    onHold?.({ place, traded });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const act = {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      ArrowUp: () => trade(1),
      ArrowDown: () => trade(-1),
      Enter: onEnter,
      " ": onEnter,
    }[event.key];
    if (act === undefined || isShortcut(event)) return;
    event.preventDefault();
    if (onHold) act();
  };
  const gripping = (place: number) => (grip: Grip) => {
    root.current?.focus({ preventScroll: true });
    onHold?.({ ...grip, place });
  };

  return (
    <div
      ref={root}
      className={styles.board}
      style={{ "--widest": widest } as CSSProperties}
      role="application"
      tabIndex={live ? 0 : undefined}
      aria-label={t("board", { position: namesOf(t, surfaces) })}
      aria-describedby={keys}
      data-heaps={surfaces.map(({ genus }) => genus).join(",")}
      data-large={large || undefined}
      onKeyDown={onKeyDown}
    >
      {surfaces.map((surface, place) => (
        <Specimen
          key={`${place} ${surface.kind} ${surface.genus}`}
          surface={surface}
          grip={place === hold?.place ? hold : undefined}
          layers={layers}
          capped={capped}
          onGrip={onHold && gripping(place)}
          note={noteOn?.(surface)}
        />
      ))}
      {surfaces.length === 0 && (
        <div className={styles.specimen}>
          <Drawing form={{ handles: 0, crosscaps: 0 }} layers={LAYERS.large} />
          <div className={styles.label}>{t("nothing")}</div>
        </div>
      )}
      <span id={keys} hidden>
        {t("keys")}
      </span>
    </div>
  );
}
