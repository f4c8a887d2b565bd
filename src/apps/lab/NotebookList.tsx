import { type ReactElement, use } from "react";
import type { LabNotebook } from "@/state/lab/cells";
import { notebookOf } from "@/state/lab/editing";
import { sameNotebook } from "@/state/lab/format";
import styles from "./Lab.module.css";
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
  const { id: openId, editing, notebooks, unsaved, open } = useEditor();
  const shown = notebookOf(editing.draft);

  const choice = (
    notebook: LabNotebook,
    place: { id?: string; starter?: string },
  ): ReactElement => {
    const { id, starter } = place;
    const current = id ? id === openId : openId === "" && sameNotebook(notebook, shown);
    const title = notebook.title || t(id ? "untitled" : "blank");
    return (
      <button
        key={id ?? starter ?? ""}
        type="button"
        aria-current={current || undefined}
        onClick={() => {
          if (current) return;
          resetAddress(starter);
          open(notebook, id);
        }}
      >
        {unsaved.some((entry) => entry.id === id) ? t("unsaved", { title }) : title}
      </button>
    );
  };

  return (
    <div className={`${styles.notebooks ?? ""} screen-only`}>
      <div role="group" aria-label={t("starters")}>
        <p className="kicker">{t("starters")}</p>
        <div className={styles.books}>
          {Object.entries(starters).map(([starter, notebook]) => choice(notebook, { starter }))}
          {choice(BLANK, {})}
        </div>
      </div>
      {notebooks.length > 0 && (
        <div role="group" aria-label={t("notebooks")}>
          <p className="kicker">{t("notebooks")}</p>
          <div className={styles.books}>
            {notebooks
              .toSorted((a, b) => a.id.localeCompare(b.id))
              .map(({ id, notebook }) => choice(notebook, { id }))}
          </div>
        </div>
      )}
    </div>
  );
}
