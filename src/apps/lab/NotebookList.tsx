import { type ReactElement, use } from "react";
import type { LabNotebook } from "@/state/lab/cells";
import { notebookOf } from "@/state/lab/editing";
import { sameNotebook } from "@/state/lab/format";
import { Stack } from "@/kit/layout/layout";
import styles from "./Lab.module.css";
import { Shelf } from "./Shelf";
import { resetAddress } from "./address";
import { FRESH } from "./fresh-cells";
import { LabDataContext } from "./lab-data";
import { useText } from "./text";
import { useEditor } from "./use-editor";

const BLANK: LabNotebook = { title: "", cells: [FRESH.game, FRESH.picture, FRESH.guess] };

/** The starters, and the reader's own notebooks. */
export function NotebookList(): ReactElement {
  const t = useText();
  const { starters } = use(LabDataContext);
  const { id: openId, editing, notebooks, open } = useEditor();
  const shown = notebookOf(editing.draft);

  const choice = (notebook: LabNotebook, starter?: string): ReactElement => {
    const current = openId === "" && sameNotebook(notebook, shown);
    return (
      <button
        key={starter ?? ""}
        type="button"
        aria-current={current || undefined}
        onClick={() => {
          resetAddress(starter);
          // A copy has no past, so the starter that is already open begins again, with its matches.
          open(current ? { ...notebook } : notebook);
          if (current) document.getElementById("cells")?.focus();
        }}
      >
        {notebook.title || t("blank")}
      </button>
    );
  };

  return (
    <Stack className={`${styles.notebooks ?? ""} screen-only`}>
      <div role="group" aria-label={t("starters")}>
        <p className="kicker">{t("starters")}</p>
        <div className={styles.books}>
          {Object.entries(starters).map(([starter, notebook]) => choice(notebook, starter))}
          {choice(BLANK)}
        </div>
      </div>
      {notebooks.length > 0 && <Shelf />}
    </Stack>
  );
}
