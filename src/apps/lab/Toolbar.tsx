import { type ReactElement, useRef } from "react";
import { MOST } from "@/state/lab/cells";
import { notebookOf } from "@/state/lab/editing";
import { readFile } from "@/state/lab/file";
import { writeLink } from "@/state/lab/link";
import { LONGEST_LINK } from "@/state/link-code";
import { Refusal, excerpt } from "@/solver/refusal";
import { explain } from "@/text/explain";
import { Button } from "@/kit/controls/Button";
import { copyText } from "@/kit/controls/clipboard";
import { useFigureText } from "@/kit/frame/text";
import styles from "./Lab.module.css";
import { type Notice, Notices } from "./Notices";
import { SaveButton } from "./SaveButton";
import { resetAddress } from "./address";
import { useText } from "./text";
import { useEditor } from "./use-editor";

interface Props {
  readonly notice: Notice | undefined;
  readonly onNotice: (notice: Notice | undefined) => void;
}

/** Undo, and the ways in and out of a notebook. It stays in view, with whatever it has to say. */
export function Toolbar({ notice, onNotice }: Props): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const picker = useRef<HTMLInputElement>(null);
  const { act, open, editing } = useEditor();
  const notebook = notebookOf(editing.draft);

  async function copyLink(): Promise<void> {
    const link = `${location.origin}${location.pathname}${writeLink(notebook)}`;
    if (link.length > LONGEST_LINK) {
      onNotice({ text: t("linkTooLong", { most: LONGEST_LINK }), bad: true });
      return;
    }
    if (await copyText(link)) onNotice({ text: t("copied") });
    else {
      const extra = (
        <input
          className="text-box"
          aria-label={t("copyByHand")}
          value={link}
          readOnly
          autoFocus
          onFocus={({ target }) => target.select()}
        />
      );
      onNotice({ text: t("copyByHand"), extra });
    }
  }

  async function openFile(file: File): Promise<void> {
    const name = excerpt(file.name);
    onNotice({ text: t("opening", { name }) });
    // One byte past the limit is enough to refuse a file of any size. A folder has no bytes.
    const bytes = await file
      .slice(0, MOST.bytes + 1)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    try {
      const read = await readFile(new Uint8Array(bytes));
      resetAddress();
      open(read);
    } catch (error) {
      const reason = error instanceof Refusal ? explain(error) : t("noDecoder");
      onNotice({ text: t("badFile", { name, reason }), bad: true });
    }
  }

  return (
    <div className={`${styles.toolbar ?? ""} screen-only`}>
      <div role="group" aria-label={t("tools")}>
        <Button
          kind="quiet"
          inactive={editing.past.length === 0}
          onClick={() => act({ type: "undo" })}
        >
          {shared("undo")}
        </Button>
        <Button
          kind="quiet"
          inactive={editing.future.length === 0}
          onClick={() => act({ type: "redo" })}
        >
          {t("redo")}
        </Button>
        <Button kind="quiet" onClick={() => void copyLink()}>
          {shared("copyLink")}
        </Button>
        <SaveButton kind="quiet" />
        <Button kind="quiet" onClick={() => picker.current?.click()}>
          {t("open")}
        </Button>
        <input
          ref={picker}
          type="file"
          accept=".json,.txt,application/json"
          hidden
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            target.value = "";
            if (file) void openFile(file);
          }}
        />
      </div>
      <Notices notice={notice} onDismiss={() => onNotice(undefined)} />
    </div>
  );
}
