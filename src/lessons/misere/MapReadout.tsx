import type { ReactElement } from "react";
import { PLAYS } from "@/solver/ruleset";
import { show } from "@/text/phrase";
import { Bundle } from "@/kit/boards/Bundle";
import { useFigureText } from "@/kit/frame/text";
import { Box } from "@/kit/layout/Box";
import { Note, Stack } from "@/kit/layout/layout";
import styles from "./EndingsMap.module.css";
import { type Heaps, PUZZLE, loses } from "./positions";
import { useText } from "./text";

/** The position under the map's cursor, as sticks, with its verdict under each ending. */
export function MapReadout({ heaps, hidden }: { heaps: Heaps; hidden: boolean }): ReactElement {
  const t = useText();
  const shared = useFigureText();
  return (
    <div className={styles.readout}>
      <Stack gap={0} align="center" role="img" aria-label={shared("board", { heaps })}>
        {PUZZLE.heaps.map((most, row) => (
          <Bundle
            key={row}
            count={most}
            stateOf={(index) => (index < (heaps[row] ?? 0) ? "standing" : "gone")}
          />
        ))}
      </Stack>
      <div>
        <Box as="b" size="xl">
          {show(heaps)}
        </Box>
        {PLAYS.map((play) => {
          const losing = loses(play, heaps);
          return (
            <Note key={play} as="p" size="m">
              {hidden ? (
                <b>{t("map.unknown")}</b>
              ) : (
                <b className={losing ? "lose" : "win"}>
                  {shared(losing ? "outcome.P" : "outcome.N")}
                </b>
              )}{" "}
              {t(`map.under.${play}`)}
            </Note>
          );
        })}
      </div>
    </div>
  );
}
