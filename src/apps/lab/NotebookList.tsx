import { type ReactElement, use } from "react";
import type { LabNotebook } from "@/state/lab/cells";
import styles from "./Lab.module.css";
import { resetAddress } from "./address";
import { FRESH } from "./fresh-cells";
import { LabDataContext } from "./lab-data";
import { useText } from "./text";
import type { Editor } from "./use-editor";

const BLANK: LabNotebook = { title: "", cells: [FRESH.game, FRESH.picture, FRESH.guess] };

/** The starters, and the reader's own notebooks. */
export function NotebookList({ editor }: { editor: Editor }): ReactElement {
  const t = useText();
  const { starters } = use(LabDataContext);
  const { id: openId, editing, shelf } = editor;

  const book = (notebook: LabNotebook, place: { id?: string; starter?: string }): ReactElement => {
    const { id, starter } = place;
    const current = id ? id === openId : openId === "" && notebook.title === editing.draft.title;
    return (
      <button
        key={id ?? starter ?? ""}
        type="button"
        aria-current={current || undefined}
        onClick={() => {
          if (current) return;
          resetAddress(starter);
          editor.open(notebook, id);
        }}
      >
        {notebook.title || t(id ? "untitled" : "blank")}
      </button>
    );
  };

  return (
    <div className={`${styles.shelf ?? ""} screen-only`}>
      <div role="group" aria-label={t("starters")}>
        <p className="kicker">{t("starters")}</p>
        <div className={styles.books}>
          {Object.entries(starters).map(([starter, notebook]) => book(notebook, { starter }))}
          {book(BLANK, {})}
        </div>
      </div>
      {shelf.length > 0 && (
        <div role="group" aria-label={t("shelf")}>
          <p className="kicker">{t("shelf")}</p>
          <div className={styles.books}>
            {shelf
              .toSorted((a, b) => a.id.localeCompare(b.id))
              .map(({ id, notebook }) => book(notebook, { id }))}
          </div>
        </div>
      )}
    </div>
  );
}
