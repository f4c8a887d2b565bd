import { type ReactElement, use, useEffect, useEffectEvent, useState } from "react";
import { type LabNotebook, MOST } from "@/state/lab/cells";
import type { Draft } from "@/state/lab/editing";
import { createEditor } from "@/state/lab/editor";
import { explain } from "@/text/explain";
import type { Locale } from "@/text/locale";
import { Button } from "@/kit/controls/Button";
import { Fieldset } from "@/kit/frame/Fieldset";
import { keepFocus } from "@/kit/frame/keep-focus";
import { ScopeContext, useScope } from "@/kit/frame/scope";
import { Cluster } from "@/kit/layout/layout";
import { Cells } from "./Cells";
import styles from "./Lab.module.css";
import { LabBoundary } from "./LabBoundary";
import { NotebookList } from "./NotebookList";
import type { Notice } from "./Notices";
import { SaveButton } from "./SaveButton";
import { InlineText } from "./InlineText";
import { Toolbar } from "./Toolbar";
import { notebookInAddress } from "./address";
import { connectEditor } from "./connect-editor";
import { gameName } from "./game-name";
import { type LabData, LabDataContext } from "./lab-data";
import { useText } from "./text";
import { EditorContext, useEditor } from "./use-editor";
import { useUndoKeys } from "./use-undo-keys";

function Title(): ReactElement {
  const t = useText();
  const { editing, act } = useEditor();
  return (
    <div className={styles.title}>
      <InlineText
        look="title"
        label={t("notebookTitle")}
        placeholder={t("untitled")}
        text={editing.draft.title}
        most={MOST.title}
        onChange={(title) => act({ type: "title", title })}
      />
    </div>
  );
}

function Footer(): ReactElement {
  const t = useText();
  const { id, notebooks, unsaved, remove } = useEditor();
  const own = notebooks.some((entry) => entry.id === id);
  const saving = own ? unsaved.every((entry) => entry.id !== id) : unsaved.length === 0;
  return (
    <Cluster
      justify="start"
      gap={[1, 4]}
      className={`${styles.foot ?? ""} screen-only needs-script`}
    >
      <p>{saving && t(own ? "kept" : "visiting")}</p>
      {own && (
        <Button kind="quiet" onClick={remove}>
          {t("discard")}
        </Button>
      )}
    </Cluster>
  );
}

function LabPage(): ReactElement {
  const t = useText();
  const { locale } = useScope();
  const data = use(LabDataContext);
  const editor = useEditor();
  useUndoKeys();

  // A notice is about the notebook as it was, and a link in it would be out of date.
  const [said, setSaid] = useState<{ notice: Notice | undefined; about: Draft }>();
  const notice = said?.about === editor.editing.draft ? said.notice : undefined;
  if (said && notice === undefined) setSaid(undefined);
  const say = (next: Notice | undefined): void =>
    setSaid({ notice: next, about: editor.$state.get().editing.draft });

  const connect = useEffectEvent(() =>
    connectEditor(
      editor,
      () => notebookInAddress(data, (game) => gameName(locale, game)),
      (refusal) => say({ text: t("badLink", { reason: explain(refusal) }), bad: true }),
    ),
  );
  useEffect(() => connect(), []);

  return (
    <Fieldset ref={keepFocus} className={styles.lab} role="none">
      <LabBoundary around="page" actions={<SaveButton kind="primary" />}>
        <NotebookList />
        <Toolbar notice={notice} onNotice={say} />
        <Title />
        <Cells />
        <Footer />
      </LabBoundary>
    </Fieldset>
  );
}

/** The island of /lab/: a notebook of games, pictures, guesses and matches. */
export default function Lab({ locale, ...data }: LabData & { locale: Locale }): ReactElement {
  const [editor] = useState(() => createEditor(Object.values(data.starters)[0] as LabNotebook));
  return (
    <ScopeContext value={{ id: "lab", locale }}>
      <LabDataContext value={data}>
        <EditorContext value={editor}>
          <LabPage />
        </EditorContext>
      </LabDataContext>
    </ScopeContext>
  );
}
