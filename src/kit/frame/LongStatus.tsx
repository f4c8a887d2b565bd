import type { ReactElement, ReactNode } from "react";
import { Note } from "../layout/layout";

interface Props {
  /** The lines to keep room for in a wide frame, and in a narrow one. */
  readonly lines?: readonly [wide: number, narrow: number];
  readonly children: ReactNode;
}

/** A status that may run long. It keeps the room, so the buttons under it stay where they are. */
export function LongStatus({ lines = [2, 3], children }: Props): ReactElement {
  return (
    <Note lines={lines} style={{ color: "inherit", fontSize: "inherit", alignContent: "center" }}>
      {children}
    </Note>
  );
}
