import { type ReactElement, useEffect, useId, useRef, useState } from "react";
import { replaceAddress } from "@/state/replace-address";
import { type Found, findCodes } from "@/solver/homework/find-codes";
import { Button } from "@/kit/controls/Button";
import { Cluster, Stack } from "@/kit/layout/layout";
import { useTeacherText } from "../text";
import { MOST_BYTES, MOST_MEGABYTES, textOf } from "./read-file";
import styles from "./Results.module.css";

const isEmpty = ({ works, unread }: Found): boolean => works.length + unread.length === 0;

interface Props {
  /** False until the page knows what it already holds. */
  readonly ready: boolean;
  readonly onFound: (found: Found) => void;
}

/** Takes hand-ins however they come: pasted, typed, chosen, dropped on the page, or in its address. */
export function Inbox({ ready, onFound }: Props): ReactElement {
  const t = useTeacherText();
  const id = useId();
  const [typed, setTyped] = useState("");
  const [problems, setProblems] = useState<readonly string[]>([]);
  const chooser = useRef<HTMLInputElement>(null);

  const takeText = (text: string): boolean => {
    const found = text.length > MOST_BYTES ? undefined : findCodes(text);
    if (found === undefined || isEmpty(found)) {
      setProblems([found ? t("none") : t("tooLong", { most: MOST_MEGABYTES })]);
      return false;
    }
    setProblems([]);
    onFound(found);
    return true;
  };
  const takeFiles = async (files: readonly File[]): Promise<void> => {
    const all: Found[] = [];
    const refused: string[] = [];
    for (const file of files) {
      const { name } = file;
      try {
        const found = findCodes(await textOf(file));
        if (isEmpty(found)) refused.push(t("file.none", { name }));
        else all.push(found);
      } catch (error) {
        const cause = error instanceof RangeError ? "file.large" : "file.unread";
        refused.push(t(cause, { name, most: MOST_MEGABYTES }));
      }
    }
    setProblems(refused);
    if (all.length === 0) return;
    onFound({
      works: all.flatMap(({ works }) => works),
      unread: all.flatMap(({ unread }) => unread),
    });
  };

  useEffect(() => {
    if (!ready) return undefined;
    const stop = new AbortController();
    const takeAddress = (): void => {
      const found = findCodes(location.hash);
      if (isEmpty(found)) return;
      // Or a reload would bring back what has been erased.
      replaceAddress(history.state, location.pathname + location.search);
      onFound(found);
    };
    const drag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") void takeFiles([...event.dataTransfer.files]);
    };
    takeAddress();
    addEventListener("hashchange", takeAddress, { signal: stop.signal });
    addEventListener("dragover", drag, { signal: stop.signal });
    addEventListener("drop", drag, { signal: stop.signal });
    return () => stop.abort();
  });

  return (
    <Stack className={styles.box}>
      <label htmlFor={id}>{t("paste")}</label>
      <textarea
        id={id}
        className="text-box"
        rows={3}
        spellCheck={false}
        placeholder={t("paste.about")}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onPaste={(event) => {
          if (typed === "" && takeText(event.clipboardData.getData("text"))) event.preventDefault();
        }}
      />
      <Cluster justify="start">
        <Button kind="primary" onClick={() => typed !== "" && takeText(typed) && setTyped("")}>
          {t("mark")}
        </Button>
        <Button onClick={() => chooser.current?.click()}>{t("files")}</Button>
        <input
          ref={chooser}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            void takeFiles([...(target.files ?? [])]);
            target.value = "";
          }}
        />
      </Cluster>
      {problems.length > 0 && (
        <p className="problem" role="alert">
          {problems.join(" ")}
        </p>
      )}
    </Stack>
  );
}
