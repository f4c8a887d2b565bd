import { type ReactElement, type ReactNode, useId } from "react";
import { classes } from "../layout/Box";
import { type ByWidth, Cluster, type LayoutProps, Tiles } from "../layout/layout";
import { Button } from "./Button";
import styles from "./Choices.module.css";

interface Shared<T> extends Omit<LayoutProps, "children" | "onChange"> {
  readonly label: string;
  readonly options: readonly T[];
  /** Equal columns, each at most `tile` wide. Without them the options run on and wrap. */
  readonly columns?: ByWidth<number>;
  readonly tile?: string;
  /** An option's name, where what it shows does not say it. */
  readonly name?: (option: T) => string;
}

type GroupProps = LayoutProps & Pick<Shared<unknown>, "label" | "columns" | "tile">;

function Group({ label, columns, tile, ...layout }: GroupProps): ReactElement {
  if (columns === undefined) return <Cluster gap={1} aria-label={label} {...layout} />;
  const vars = { "pick-width": 0, ...layout.vars };
  return <Tiles columns={columns} tile={tile} aria-label={label} {...layout} vars={vars} />;
}

interface ChoicesProps<T> extends Shared<T> {
  readonly value: T | undefined;
  readonly onChange: (option: T) => void;
  /** Gives each option a border. */
  readonly cards?: boolean;
  readonly children: (option: T) => ReactNode;
}

/** One of several pictures or tokens is chosen. They are radio buttons, to keys and screen readers. */
export function Choices<T>(props: ChoicesProps<T>): ReactElement {
  const { options, value, onChange, name, cards, children, ...group } = props;
  const groupName = useId();
  return (
    <Group role="radiogroup" {...group}>
      {options.map((option, index) => (
        <label key={index} className={styles.choice} data-card={cards}>
          <input
            type="radio"
            name={groupName}
            autoComplete="off"
            aria-label={name?.(option)}
            checked={option === value}
            onChange={() => onChange(option)}
          />
          {children(option)}
        </label>
      ))}
    </Group>
  );
}

interface PicksProps<T> extends Shared<T> {
  readonly onPick: (option: T) => void;
  /** Makes them toggles. */
  readonly pressed?: (option: T) => boolean;
  readonly inactive?: boolean | ((option: T) => boolean);
  readonly children?: (option: T) => ReactNode;
}

/** A short button for each answer, like the keys of a calculator. */
export function Picks<T extends string | number>(props: PicksProps<T>): ReactElement {
  const { options, onPick, pressed, inactive, name, children, className, ...group } = props;
  return (
    <Group role="group" className={classes(styles.picks, className)} {...group}>
      {options.map((option) => (
        <Button
          key={option}
          aria-label={name?.(option)}
          aria-pressed={pressed?.(option)}
          inactive={typeof inactive === "function" ? inactive(option) : inactive}
          onClick={() => onPick(option)}
        >
          {children?.(option) ?? option}
        </Button>
      ))}
    </Group>
  );
}
