import type { ReactElement } from "react";
import styles from "./Cells.module.css";
import { useText } from "./text";

const ICONS = {
  up: "M8 13V3M4 7l4-4 4 4",
  down: "M8 3v10M4 9l4 4 4-4",
  copy: "M6 6h7v7H6zM3 10V3h7",
  insert: "M8 3v10M3 8h10",
  remove: "M4 4l8 8M12 4l-8 8",
};

export type Tool = keyof typeof ICONS;

interface Props {
  readonly idle: Readonly<Partial<Record<Tool, boolean>>>;
  readonly inserting: boolean;
  readonly onUse: (tool: Tool) => void;
}

export function CellTools({ idle, inserting, onUse }: Props): ReactElement {
  const t = useText();
  return (
    <div className={`${styles.tools ?? ""} screen-only needs-script`}>
      {(Object.keys(ICONS) as Tool[]).map((tool) => (
        <button
          key={tool}
          type="button"
          title={t(tool)}
          aria-label={t(tool)}
          aria-disabled={idle[tool] === true || undefined}
          aria-expanded={tool === "insert" ? inserting : undefined}
          onClick={({ detail }) => {
            // The next cell's button slides under the second half of a double click.
            if (idle[tool] !== true && !(tool === "remove" && detail > 1)) onUse(tool);
          }}
        >
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d={ICONS[tool]} />
          </svg>
        </button>
      ))}
    </div>
  );
}
