import type { ReactElement } from "react";
import { PLAYS, type Play } from "@/solver/ruleset";
import { Switch } from "@/kit/controls/Switch";
import { useFigureText } from "@/kit/frame/text";
import { OPPONENTS, type Opponent, SEATS, type Seat } from "./match";

interface Props<T> {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export function FirstSwitch(props: Props<Seat>): ReactElement {
  const t = useFigureText();
  const options = SEATS.map((value) => ({ value, label: t(`first.${value}`) }));
  return <Switch label={t("first")} options={options} {...props} />;
}

export function OpponentSwitch(props: Props<Opponent>): ReactElement {
  const t = useFigureText();
  const options = OPPONENTS.map((value) => ({ value, label: t(`opponent.${value}`) }));
  return <Switch label={t("opponent")} options={options} {...props} />;
}

/** `stuck` words it for a game that can end with sticks on the table. */
export function EndingSwitch({
  stuck = false,
  ...props
}: Props<Play> & { stuck?: boolean }): ReactElement {
  const t = useFigureText();
  const options = PLAYS.map((value) => ({
    value,
    label: t((value === "normal") !== stuck ? "ending.normal" : "ending.misere"),
  }));
  return <Switch label={t(stuck ? "ending.stuck" : "ending")} options={options} {...props} />;
}
