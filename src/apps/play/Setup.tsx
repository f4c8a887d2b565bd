import type { ReactElement } from "react";
import { Entry } from "@/kit/controls/Entry";
import { Switch } from "@/kit/controls/Switch";
import { useLive } from "@/kit/frame/use-live";
import { EndingSwitch, FirstSwitch, OpponentSwitch } from "@/match/MatchSwitches";
import { useFirst, useOpponent } from "@/match/use-match";
import styles from "./Play.module.css";
import { useFieldLabel } from "./plain-words";
import type { Position, Table } from "./table";
import { useText } from "./text";
import type { Query } from "./use-query";

const YES_OR_NO = ["true", "false"] as const;

/** The form of a /play/ page: a box for each of the ruleset's fields, and the match's switches. */
export function Setup({ table, query }: { table: Table; query: Query }): ReactElement {
  const t = useText();
  const [first, setFirst] = useFirst();
  const [opponent, setOpponent] = useOpponent();
  const labelOf = useFieldLabel(table.counted.id);
  return (
    <fieldset className={styles.setup} disabled={!useLive()}>
      <legend className="kicker">{t("setup")}</legend>
      {query.boxes.map(({ name, field, text }) =>
        field.yesOrNo ? (
          <Switch
            key={name}
            label={labelOf(name)}
            options={YES_OR_NO.map((value) => ({ value, label: t(`flag.${value}`) }))}
            value={query.position[name as keyof Position] ? "true" : "false"}
            onChange={(word) => query.set(name, word === "true")}
          />
        ) : (
          <Entry
            key={name}
            label={labelOf(name)}
            field={field}
            text={text}
            action={t("set")}
            size={22}
            onEnter={(value) => query.set(name, value)}
          />
        ),
      )}
      {!table.counted.scoredGame && (
        <EndingSwitch
          value={query.play}
          stuck={table.Working === undefined}
          onChange={(play) => query.set("play", play)}
        />
      )}
      <OpponentSwitch value={opponent} onChange={setOpponent} />
      {opponent !== "friend" && <FirstSwitch value={first} onChange={setFirst} />}
    </fieldset>
  );
}
