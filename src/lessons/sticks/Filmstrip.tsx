import { range } from "d3-array";
import type { ReactElement } from "react";
import type { Rows, Take } from "@/solver/rows";
import { Bundle } from "@/kit/boards/Bundle";
import { Choices } from "@/kit/controls/Choices";
import { Note, Stack, Token } from "@/kit/layout/layout";
import type { Turn } from "@/match/match";
import styles from "./Filmstrip.module.css";
import { useText } from "./text";

const LOOKS = { early: "outline", chance: "N", late: "P" } as const;

interface Props {
  /** The reader's turns, in order. */
  readonly turns: readonly Turn<Rows, Take>[];
  /** The index of the last one that could have won; −1 if none could. */
  readonly lastChance: number;
  readonly shown: number;
  readonly onShow: (index: number) => void;
}

/** A lost game as a strip of stills, one for each time that the reader was to move. */
export function Filmstrip({ turns, lastChance, shown, onShow }: Props): ReactElement {
  const t = useText();
  return (
    <Choices
      label={t("replay.strip")}
      className={styles.strip}
      columns={[turns.length, Math.min(turns.length, 5)]}
      tile="6.5rem"
      gap={[2, 0]}
      options={range(turns.length)}
      value={shown}
      onChange={onShow}
    >
      {(index) => {
        const { before, after } = turns[index] ?? {};
        const mark = index === lastChance ? "chance" : index > lastChance ? "late" : "early";
        return (
          <>
            <Stack as="span" gap={1} align="center" look="outline" className={styles.picture}>
              {before?.heaps.map((heap, row) => (
                <Bundle
                  key={row}
                  count={heap}
                  stateOf={(stick) => (stick < (after?.heaps[row] ?? 0) ? "standing" : "taken")}
                />
              ))}
            </Stack>
            <span className={styles.track} data-mark={mark}>
              <Token look={LOOKS[mark]} />
            </span>
            <Note>{t("replay.turn", { turn: index + 1 })}</Note>{" "}
            {mark !== "early" && <b data-mark={mark}>{t(`replay.${mark}`)}</b>}
          </>
        );
      }}
    </Choices>
  );
}
