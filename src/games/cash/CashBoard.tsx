import { range } from "d3-array";
import type { CSSProperties, ReactElement } from "react";
import type { CashRows } from "@/solver/games/cash/rules";
import type { Take } from "@/solver/rows";
import { RowsBoard } from "@/kit/boards/RowsBoard";
import type { RowsInput } from "@/kit/boards/use-rows-input";
import type { Match } from "@/match/use-match";
import styles from "./CashBoard.module.css";
import { type Purse, pursesOf } from "./purses";
import { useCashText } from "./text";

const MOST_DRAWN = 50;

interface CoinsProps {
  readonly purse: Purse;
  readonly moving: boolean;
  /** The price of a move that is chosen but not yet made. */
  readonly due: number;
}

function Coins({ purse: { owner, began, left, paid }, moving, due }: CoinsProps): ReactElement {
  const t = useCashText();
  const name = t(`purse.${owner}`);
  return (
    <div
      className={styles.purse}
      role="img"
      aria-label={t("holds", { purse: name, count: left })}
      data-moving={moving || undefined}
    >
      <span className={styles.owner}>{name}</span>
      <span className={styles.sum}>
        <b>{left}</b>
        {due > 0 ? t("toPay", { count: due }) : paid > 0 && t("paid", { count: paid })}
      </span>
      <span className={styles.coins}>
        {range(Math.min(began, MOST_DRAWN)).map((coin) => (
          <span
            key={coin}
            className={styles.coin}
            data-state={coin >= left ? "spent" : coin >= left - due ? "due" : undefined}
            style={{ "--wait": coin >= left ? left + paid - 1 - coin : 0 } as CSSProperties}
          />
        ))}
        {left > MOST_DRAWN && (
          <span className={styles.undrawn}>{t("undrawn", { count: left - MOST_DRAWN })}</span>
        )}
      </span>
    </div>
  );
}

interface Props {
  readonly input: RowsInput;
  readonly match: Match<CashRows, Take>;
  /** For a board that shares its figure. */
  readonly small?: boolean;
}

/** The rows, under the two purses that pay for them. */
export function CashBoard({ input, match, small }: Props): ReactElement {
  return (
    <div className={styles.table}>
      <div className={styles.purses}>
        {pursesOf(match).map((purse) => {
          const moving = purse.owner === match.mover;
          const due = moving ? (input.chosen?.take ?? 0) : 0;
          return <Coins key={purse.owner} purse={purse} moving={moving} due={due} />;
        })}
      </div>
      <RowsBoard input={input} small={small} />
    </div>
  );
}
