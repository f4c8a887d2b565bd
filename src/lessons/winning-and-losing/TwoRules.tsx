import type { ReactElement } from "react";
import { useText } from "./text";
import styles from "./TwoRules.module.css";

/** The two rules, to stand beside a graph. The one just used is marked. */
export function TwoRules({ used }: { used?: string | undefined }): ReactElement {
  const t = useText();
  return (
    <div className={styles.rules}>
      {(["someLosing", "allWinning"] as const).map((rule) => (
        <p key={rule} data-used={rule === used || undefined}>
          {t.rich(`rule.${rule}`)}
        </p>
      ))}
    </div>
  );
}
