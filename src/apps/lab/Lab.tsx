import { type ReactElement, use, useEffect, useEffectEvent, useState } from "react";
import { type LabNotebook, MOST } from "@/state/lab/cells";
import { notebookOf } from "@/state/lab/editing";
import { isNotebookLink } from "@/state/lab/link";
import { discard, keep, keptNotebooks } from "@/state/lab/storage";
import { Refusal, attempt } from "@/solver/refusal";
import { explain } from "@/text/explain";
import type { Locale } from "@/text/locale";
import { Button } from "@/kit/controls/Button";
import { ScopeContext, useScope } from "@/kit/frame/scope";
import { useLive } from "@/kit/frame/use-live";
import { Cells } from "./Cells";
import styles from "./Lab.module.css";
import { NotebookList } from "./NotebookList";
import { type Notice, Toolbar } from "./Toolbar";
import { TextBox } from "./TextBox";
import { forgetMatches, notebookInAddress } from "./address";
import { gameName } from "./game-name";
import { type LabData, LabDataContext } from "./lab-data";
import { useText } from "./text";
import { type Editor, useEditor } from "./use-editor";

function Bench(): ReactElement {
  const t = useText();
  const { locale } = useScope();
  const data = use(LabDataContext);
  const first = Object.values(data.starters)[0] as LabNotebook;
  const editor = useEditor(first);
  const [notice, setNotice] = useState<Notice>();
  const { id, editing, act, open } = editor;

  const arrive = useEffectEvent(() => {
    const asked = attempt(() => notebookInAddress(data, (game) => gameName(t, locale, game)));
    const refused = asked instanceof Refusal;
    setNotice(refused ? { text: t("badLink", { reason: explain(asked) }), bad: true } : undefined);
    const [latest] = keptNotebooks();
    if (asked && !refused) open(asked);
    else if (latest) open(latest.notebook, latest.id);
  });
  useEffect(() => {
    const follow = (): void => {
      if (isNotebookLink(location.hash)) arrive();
    };
    forgetMatches();
    arrive();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  function remove(): void {
    const notebook = notebookOf(editing.draft);
    const restore = (): void => {
      keep({ id, notebook, changed: Date.now() });
      open(notebook, id);
      setNotice(undefined);
    };
    discard(id);
    open(first);
    setNotice({
      text: t("discarded", { title: notebook.title || t("untitled") }),
      extra: (
        <Button autoFocus onClick={restore}>
          {t("restore")}
        </Button>
      ),
    });
  }

  // A notice is about the notebook as it was, and a link in it would be out of date.
  const working: Editor = {
    ...editor,
    act(action) {
      setNotice(undefined);
      act(action);
    },
    open(notebook, place) {
      setNotice(undefined);
      open(notebook, place);
    },
  };
  const kept = editor.shelf.some((entry) => entry.id === id);
  return (
    <fieldset className={styles.lab} role="none" disabled={!useLive()}>
      <NotebookList editor={working} />
      <Toolbar editor={working} notice={notice} onNotice={setNotice} />
      <div className={styles.title}>
        <TextBox
          look="title"
          label={t("notebookTitle")}
          placeholder={t("untitled")}
          text={editing.draft.title}
          most={MOST.title}
          onChange={(title) => working.act({ type: "title", title })}
        />
      </div>
      <Cells editor={working} />
      <div className={`${styles.foot ?? ""} screen-only needs-script`}>
        <p>{!editor.unkept && t(kept ? "kept" : "visiting")}</p>
        {kept && (
          <Button kind="quiet" onClick={remove}>
            {t("discard")}
          </Button>
        )}
      </div>
    </fieldset>
  );
}

/** The island of /lab/: a notebook of games, pictures, guesses and matches. */
export default function Lab({ locale, ...data }: LabData & { locale: Locale }): ReactElement {
  return (
    <ScopeContext value={{ id: "lab", locale }}>
      <LabDataContext value={data}>
        <Bench />
      </LabDataContext>
    </ScopeContext>
  );
}
