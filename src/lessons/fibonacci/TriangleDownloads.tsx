import type { ReactElement } from "react";
import { Download } from "@/match/worker/Download";
import styles from "./maps.module.css";
import { GAME } from "./positions";
import { useText } from "./text";

/** A table has one value for each heap, so the triangle is saved a line at a time. */
export function TriangleDownloads({ most, cap }: { most: number; cap: number }): ReactElement {
  const t = useText();
  const starts = { game: GAME.rules.id, to: most };
  return (
    <>
      <fieldset className={styles.line}>
        <legend>{t("values.row", { cap, most })}</legend>
        <Download table={{ ...starts, fields: { cap } }} />
      </fieldset>
      <fieldset className={styles.line}>
        <legend>{t("values.starts", { most })}</legend>
        <Download table={starts} />
      </fieldset>
    </>
  );
}
