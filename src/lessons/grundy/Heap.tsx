import { range } from "d3-array";
import { type ReactElement, useLayoutEffect, useRef } from "react";
import { Stick } from "@/kit/boards/Stick";
import { Spot } from "@/kit/boards/Board";
import { Box } from "@/kit/layout/Box";
import { reducedMotion } from "@/kit/steps/reduced-motion";
import { StickPlace } from "./StickPlace";
import styles from "./Unmask.module.css";
import { useText } from "./text";

interface StickProps {
  readonly part: number;
  readonly index: number;
  /** The spot whose value is `index`: the move that this stick stands for. */
  readonly spot: number;
  readonly lifted: boolean;
}

/** A stick that arrives by flying out of the move that it stands for. */
function FlownStick({ part, index, spot, lifted }: StickProps): ReactElement {
  const stick = useRef<HTMLSpanElement>(null);
  const origin = useRef(`[data-square="${part}-${spot}"]`);
  useLayoutEffect(() => {
    const element = stick.current;
    const source = element?.closest("[data-spots]")?.querySelector(origin.current);
    if (!element || !source || reducedMotion()) return;
    const from = source.getBoundingClientRect();
    const to = element.getBoundingClientRect();
    const x = from.x + from.width / 2 - to.x - to.width / 2;
    const translate = `${x}px ${from.y + from.height / 2 - to.y - to.height / 2}px`;
    const flight = element.animate(
      [
        { translate, scale: 0 },
        { translate, scale: 1.15, offset: 0.3, easing: "ease-in-out" },
        { translate: "0 0", scale: 1 },
      ],
      { duration: 1000, delay: index * 160, fill: "backwards" },
    );
    return () => flight.cancel();
  }, [index]);
  return (
    <span ref={stick} className={styles.flown}>
      <Stick seed={part * 5 + index} state={lifted ? "lifted" : "standing"} />
    </span>
  );
}

interface Props {
  readonly part: number;
  readonly size: number;
  /** How many sticks the chosen move leaves. */
  readonly leave: number | undefined;
  readonly source: (value: number) => number;
  readonly onChoose: ((leave: number) => void) | undefined;
}

/** The Nim heap that a game equals. It has a stick for each smaller value that a move reaches. */
export function Heap({ part, size, leave, source, onChoose }: Props): ReactElement {
  const t = useText();
  return (
    <>
      <Box as="b" size="l">
        = {size}
      </Box>
      {range(size).map((index) => {
        const lifted = leave !== undefined && index >= leave;
        return (
          <StickPlace key={index} picked={lifted} data-stick={`${part}-${index}`}>
            <FlownStick part={part} index={index} spot={source(index)} lifted={lifted} />
            {onChoose && (
              <Spot
                cover
                label={t("unmask.leave", { leave: index, heap: part + 1 })}
                pressed={index === leave}
                onClick={() => onChoose(index)}
              />
            )}
          </StickPlace>
        );
      })}
    </>
  );
}
