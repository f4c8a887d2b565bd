import type { ReactElement } from "react";
import { Frame } from "@/kit/frame/Frame";
import { useFigureText } from "@/kit/frame/text";
import { FoldedLine } from "./FoldedLine";
import styles from "./OddEven.module.css";
import { LIMIT, sizes } from "@/games/one-row/rows";
import { useText } from "./text";

/** Three limits, each folded into odd and even. */
export function OddEven(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  return (
    <Frame goal={shared.rich("rule.misere")} status={t("odd-even.status")}>
      <div className={styles.limits}>
        {sizes(1, LIMIT).map((max) => (
          <div key={max}>
            <p>{t("odd-even.limit", { max })}</p>
            <FoldedLine most={10} width={2} max={max} />
          </div>
        ))}
      </div>
    </Frame>
  );
}
