import { type ReactElement, type ReactNode, useState } from "react";
import { mostHandles } from "@/solver/games/surfaces/rules";
import { type Spot, formOf, spotsOn } from "@/solver/games/surfaces/forms";
import type { Surface } from "@/solver/games/surfaces/theorem";
import { Button } from "@/kit/controls/Button";
import { Cluster, Note, Stack } from "@/kit/layout/layout";
import styles from "./LoopBoard.module.css";
import { Curve, Drawing } from "./Drawing";
import { targetOf } from "./shape";
import { useText } from "./text";
import { nameOf } from "./words";

/** How the reader holds a surface: the pairs of crosscaps traded, and which of its spots is chosen. */
export interface Grip {
  readonly traded: number;
  readonly chosen?: number;
}

interface Props {
  readonly surface: Surface;
  readonly grip?: Grip;
  readonly layers: number;
  readonly capped?: boolean;
  /** Without it, no loop can be chosen. */
  readonly onGrip?: (grip: Grip) => void;
  /** Said after its name. */
  readonly note?: ReactNode;
}

/** One named surface with its loops. The chosen loop is shown cut open. */
export function Specimen(props: Props): ReactElement {
  const { surface, grip: { traded, chosen } = { traded: 0 }, layers, capped, onGrip, note } = props;
  const t = useText();
  const [pointed, setPointed] = useState<number>();
  const form = formOf(surface, traded);
  const spots = spotsOn(form);
  const cut = spots[chosen ?? -1];
  const name = { surface: nameOf(t, surface) };
  const most = surface.kind === "crosscaps" ? mostHandles(surface) : 0;
  const label = ({ on, at }: Spot): string =>
    t(`spot.${on}`, { ...name, place: at + 1 - (on === "crosscap" ? form.handles : 0) });

  return (
    <Stack gap={0} align="center">
      <div className={styles.picture}>
        <Drawing form={form} layers={layers} cut={cut} capped={capped}>
          {spots.map(
            (spot, index) =>
              onGrip &&
              (cut === undefined || (index === pointed && index !== chosen)) && (
                <Curve key={index} form={form} spot={spot} lit={index === pointed} />
              ),
          )}
        </Drawing>
        {onGrip &&
          spots.map((spot, index) => (
            <button
              key={index}
              type="button"
              tabIndex={-1}
              style={targetOf(form, spot)}
              aria-label={label(spot)}
              aria-pressed={index === chosen}
              onPointerEnter={({ pointerType }) => pointerType === "mouse" && setPointed(index)}
              onPointerLeave={() => setPointed(undefined)}
              onClick={() => onGrip({ traded, chosen: index === chosen ? undefined : index })}
            />
          ))}
      </div>
      <Cluster className={styles.label} nowrap>
        <Note>
          <b>{name.surface}</b> {note ?? t(`count.${surface.kind}`, { genus: surface.genus })}
        </Note>
        {most > 0 && (
          <Button
            tabIndex={-1}
            inactive={!onGrip}
            aria-label={t(traded < most ? "trade.more" : "trade.none", name)}
            onClick={() => onGrip?.({ traded: traded < most ? traded + 1 : 0 })}
          >
            {t(traded < most ? "trade" : "trade.back")}
          </Button>
        )}
      </Cluster>
    </Stack>
  );
}
