import type { PointerEvent, ReactElement, ReactNode } from "react";
import { useDrag } from "@/kit/controls/use-drag";
import styles from "./Slide.module.css";

interface Props {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
  readonly children: ReactNode;
}

/** The width of one heap where the pointer landed: on the overview, or else on the tapes. */
function unitAt({ target, currentTarget }: PointerEvent): number | undefined {
  const overview = (target as Element).closest<HTMLElement>("[data-length]");
  if (overview) return overview.getBoundingClientRect().width / Number(overview.dataset.length);
  // A heap's label sits in a cell one step wide, which makes the cell the ruler.
  return currentTarget.querySelector("small")?.parentElement?.getBoundingClientRect().width;
}

/** Makes the tapes and their overview one slider, for a sideways drag or the arrow keys. */
export function Slide({ children, ...slider }: Props): ReactElement {
  const { props } = useDrag({ ...slider, least: 0, unitAt });
  return (
    <div {...props} className={styles.slide}>
      {children}
    </div>
  );
}
