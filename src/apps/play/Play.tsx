import { type ReactElement, use } from "react";
import type { Locale } from "@/text/locale";
import { Boundary } from "@/kit/frame/Boundary";
import { ScopeContext, useScope } from "@/kit/frame/scope";
import styles from "./Play.module.css";
import { Setup } from "./Setup";
import { TableMatch } from "./TableMatch";
import { type Table, tableOf } from "./table";
import { useText } from "./text";
import { type Opening, useQuery } from "./use-query";

function Room({ table, opening }: { table: Table; opening: Opening }): ReactElement {
  const t = useText();
  const query = useQuery(table.counted, opening);
  const drawn = table.drawable(query.position);
  return (
    <div className={styles.room}>
      <figure id={useScope().id} aria-label={t("board")}>
        {/* Drawn and counted games write their numbers in different types, and share no state. */}
        <TableMatch
          key={String(drawn === undefined)}
          table={table}
          position={query.position}
          play={query.play}
        />
      </figure>
      <Setup table={table} query={query} />
    </div>
  );
}

interface Props {
  readonly game: string;
  readonly opening: Opening;
  readonly locale: Locale;
}

function Loaded({ game, opening }: Omit<Props, "locale">): ReactElement {
  const table = tableOf(game);
  return <Room table={table instanceof Promise ? use(table) : table} opening={opening} />;
}

/** The island of a /play/ page: any position of one game. */
export default function Play({ locale, ...game }: Props): ReactElement {
  return (
    <ScopeContext value={{ id: "board", locale }}>
      <Boundary>
        <Loaded {...game} />
      </Boundary>
    </ScopeContext>
  );
}
