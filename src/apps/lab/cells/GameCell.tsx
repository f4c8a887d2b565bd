import { type ReactElement, use, useState } from "react";
import { OWN_RULESETS, ownRules } from "@/solver/lab/own-games";
import { excerpt } from "@/solver/refusal";
import { useScope } from "@/kit/frame/scope";
import { NAMED_GAMES } from "@/solver/named-games";
import { openingCell, stockWords } from "../fresh-cells";
import { gameName, knownAs } from "../game-name";
import { LabDataContext } from "../lab-data";
import { useText } from "../text";
import { GameForm } from "./GameForm";
import { WithRules } from "./WithRules";
import type { CellProps } from "./cell-props";
import { Stack } from "@/kit/layout/layout";
import styles from "./cells.module.css";

const namesOf = (game: string): string[] =>
  Object.keys(NAMED_GAMES).filter((name) => NAMED_GAMES[name]?.game === game);

/** Chooses the game that the cells below are about. */
export function GameCell(props: CellProps<"game">): ReactElement {
  const { cell, onChange } = props;
  const t = useText();
  const { locale } = useScope();
  const data = use(LabDataContext);
  const { games } = data;
  const known = Object.hasOwn(games, cell.game);
  // A family may open on a game that has a name of its own. The reader's choice of it stands.
  const [chosen, choose] = useState<string>();
  const option = (game: string): ReactElement => (
    <option key={game} value={game}>
      {gameName(locale, game)}
    </option>
  );

  return (
    <Stack className={styles.statement}>
      <select
        className={styles.choice}
        aria-label={t("game.which")}
        autoComplete="off"
        value={chosen === cell.game ? chosen : knownAs(cell)}
        onChange={({ target: { value } }) => {
          choose(value);
          const swap = { stock: stockWords(data, locale), name: gameName(locale, value) };
          onChange({ ...openingCell(games, value), play: cell.play }, swap);
        }}
      >
        {!known && <option value={cell.game}>{excerpt(cell.game) || t("kind.unreadable")}</option>}
        <optgroup label={t("game.own")}>{OWN_RULESETS.map(({ id }) => option(id))}</optgroup>
        <optgroup label={t("game.book")}>
          {Object.keys(games)
            .filter((game) => !ownRules(game))
            .flatMap((game) => [game, ...namesOf(game)])
            .map(option)}
        </optgroup>
      </select>
      <WithRules game={cell.game}>
        <GameForm {...props} />
      </WithRules>
    </Stack>
  );
}
