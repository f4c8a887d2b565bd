import type { ReactElement } from "react";
import { columnsOf } from "@/solver/bundles";
import type { Whole } from "@/solver/input/fields";
import { nimSum } from "@/solver/nim-sum";
import { useFigureText } from "../frame/text";
import styles from "./BitColumns.module.css";
import { BitTable, bit } from "./BitTable";
import { Scroller } from "./Scroller";

interface Props {
  readonly heaps: readonly Whole[];
  /** Keeps enough columns for a row this long, so that the table holds still during a game. */
  readonly roomFor?: Whole;
  /** The index of a row to pick out. */
  readonly marked?: number;
}

/** Rows in binary, one above another, with the nim-sum beneath and the odd columns tinted. */
export function BitColumns({ heaps, roomFor, marked }: Props): ReactElement {
  const t = useFigureText();
  return (
    <Scroller label={t("bits")}>
      <BitTable
        className={styles.bits}
        columns={columnsOf(heaps, roomFor)}
        heads={heaps.map((heap) => `${heap} =`)}
        total={
          <>
            <small>{t("nimSum")}</small> {String(nimSum(heaps))} =
          </>
        }
        foot={({ alone }) => bit(alone !== undefined)}
        tint={({ alone }) => ({ "data-odd": alone !== undefined || undefined })}
        marked={marked}
      />
    </Scroller>
  );
}
