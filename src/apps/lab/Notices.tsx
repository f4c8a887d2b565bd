import type { ReactElement, ReactNode } from "react";
import type { NotebookEntry } from "@/state/lab/storage";
import { Button } from "@/kit/controls/Button";
import { Cluster } from "@/kit/layout/layout";
import styles from "./Lab.module.css";
import { Problem } from "./Problem";
import { useText } from "./text";
import { useEditor } from "./use-editor";

export interface Notice {
  readonly text: string;
  readonly bad?: boolean;
  readonly extra?: ReactNode;
}

function Line({ text, bad, extra, onDismiss }: Notice & { onDismiss: () => void }): ReactElement {
  const t = useText();
  return (
    <Cluster justify="start" className={styles.notice}>
      <p className={bad ? "problem" : undefined} role={bad ? "alert" : undefined}>
        {text}
      </p>
      {extra}
      <Button onClick={onDismiss}>{t("dismiss")}</Button>
    </Cluster>
  );
}

interface Props {
  readonly notice: Notice | undefined;
  readonly onDismiss: () => void;
}

/** What the last action came to, what can be brought back, and what is not saved. */
export function Notices({ notice, onDismiss }: Props): ReactElement {
  const t = useText();
  const { id, unsaved, deleted, refusal, restore, forget } = useEditor();
  const titleOf = ({ notebook }: NotebookEntry): string => notebook.title || t("untitled");
  const atRisk = unsaved.find((entry) => entry.id === id) ?? unsaved[0];
  return (
    <>
      <div role="status">
        {notice && <Line {...notice} onDismiss={onDismiss} />}
        {deleted.map((entry) => (
          <Line
            key={entry.id}
            text={t("discarded", { title: titleOf(entry) })}
            extra={
              <Button autoFocus onClick={() => restore(entry)}>
                {t("restore")}
              </Button>
            }
            onDismiss={() => forget(entry)}
          />
        ))}
      </div>
      {refusal && <Problem refusal={refusal} />}
      {atRisk && (
        <p className="problem" role="alert">
          {atRisk.id === id ? t("notKept") : t("notKept.other", { title: titleOf(atRisk) })}
        </p>
      )}
    </>
  );
}
