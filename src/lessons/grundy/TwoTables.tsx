import type { ReactElement } from "react";
import { heapsOf } from "@/solver/side-by-side";
import { choiceField } from "@/solver/input/fields";
import { Switch } from "@/kit/controls/Switch";
import { useField } from "@/kit/frame/use-field";
import { Note } from "@/kit/layout/layout";
import { useMatch } from "@/match/use-match";
import { SumMatch } from "./SumMatch";
import styles from "./TwoTables.module.css";
import { GAMES, TABLES, twoGames } from "./games";
import { useText } from "./text";

const NAMES = ["a", "b"] as const;

/** Two sums whose games have the same verdicts, taken one at a time. */
export function TwoTables(): ReactElement {
  const t = useText();
  const [table, setTable] = useField("table", choiceField(NAMES), "a", "setup");
  const match = useMatch(twoGames, TABLES[table]);
  const options = NAMES.map((value) => ({ value, label: t(`table.${value}`) }));
  return (
    <SumMatch
      match={match}
      controls={<Switch label={t("table")} options={options} value={table} onChange={setTable} />}
      beside={(part) => {
        const outcome = heapsOf(GAMES, match.position)[part] === 0 ? "P" : "N";
        return <Note className={styles.alone}>{t.rich(`alone.${outcome}`)}</Note>;
      }}
    />
  );
}
