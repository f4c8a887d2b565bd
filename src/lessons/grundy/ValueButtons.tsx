import { range } from "d3-array";
import type { ReactElement } from "react";
import { Button } from "@/kit/controls/Button";
import styles from "./Mex.module.css";
import { useText } from "./text";

interface Props {
  readonly most: number;
  readonly done: boolean;
  readonly onPick: (value: number) => void;
}

/** The values from 0 to `most`, to pick from. */
export function ValueButtons({ most, done, onPick }: Props): ReactElement {
  const t = useText();
  return (
    <div className={styles.values} role="group" aria-label={t("mex.pick")}>
      {range(most + 1).map((value) => (
        <Button key={value} inactive={done} onClick={() => onPick(value)}>
          {value}
        </Button>
      ))}
    </div>
  );
}
