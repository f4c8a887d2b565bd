import type { ReactElement } from "react";
import { useDrag } from "@/kit/controls/use-drag";
import { cssVars } from "@/kit/layout/Box";
import styles from "./FoldEdge.module.css";
import { useText } from "./text";

interface Props {
  readonly width: number;
  readonly least: number;
  readonly most: number;
  readonly onChange: (width: number) => void;
}

/** The edge of the fold. It follows the pointer smoothly, and settles on a whole width. */
export function FoldEdge({ width, ...range }: Props): ReactElement {
  const t = useText();
  const { held, props } = useDrag({
    ...range,
    label: t("fold.edge"),
    value: width,
    // The edge is one column wide, so it is its own ruler.
    unitAt: ({ currentTarget }) => currentTarget.getBoundingClientRect().width,
  });
  return (
    <div
      {...props}
      className={styles.edge}
      style={cssVars({ x: held ?? width })}
      data-held={held !== undefined || undefined}
    >
      <span className={styles.width}>{t("fold.width", { width })}</span>
      <svg className={styles.grip} viewBox="0 0 28 56" aria-hidden="true">
        <path d="M11 22l-5 6 5 6M17 22l5 6-5 6" />
      </svg>
    </div>
  );
}
