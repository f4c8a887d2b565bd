import type { ReactElement, ReactNode } from "react";
import { type ByWidth, type LayoutProps, Note, Stack, Tiles } from "../layout/layout";
import { Board, Spot } from "./Board";

interface Props<T> extends Omit<LayoutProps, "children"> {
  readonly label: string;
  readonly items: readonly T[];
  /** Cells to a line. The default is all of them. */
  readonly columns?: ByWidth<number>;
  /** The widest that a cell may be. */
  readonly tile?: string;
  readonly children: (item: T) => ReactNode;
  /** A small number or word under a cell. */
  readonly under?: (item: T) => ReactNode;
  /** Makes it a board, whose cells are named by `name`. Otherwise `label` must say it all. */
  readonly onPick?: (item: T) => void;
  readonly name?: (item: T) => string;
  readonly current?: T;
}

/** A line of cells, such as the heaps from 0 to 20, which folds onto more lines on a phone. */
export function Strip<T>(props: Props<T>): ReactElement {
  const { label, items, children, under, onPick, name, current, ...layout } = props;
  const cells = items.map((item, index) => {
    const cell = (
      <Stack key={index} as="span" gap={0} align="center">
        {children(item)}
        {under && <Note size="xs">{under(item)}</Note>}
      </Stack>
    );
    if (onPick === undefined) return cell;
    return (
      <Spot
        key={index}
        label={name?.(item)}
        current={item === current}
        onClick={() => onPick(item)}
      >
        {cell}
      </Spot>
    );
  });
  const picture = onPick ? {} : { role: "img", "aria-label": label };
  const line = (
    <Tiles columns={items.length} tile="2.75rem" gap={[2, 0]} {...picture} {...layout}>
      {cells}
    </Tiles>
  );
  return onPick ? <Board label={label}>{line}</Board> : line;
}
