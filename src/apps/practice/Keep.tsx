import { difference } from "d3-array";
import { type ReactElement, useEffect, useRef, useState } from "react";
import {
  type Backup,
  type BackupFault,
  MOST_BYTES,
  backupFragment,
  backupInFragment,
  deviceBackup,
  readBackupFile,
  restoreBackup,
  writeBackup,
} from "@/state/backup";
import { stageOf } from "@/state/friend/games";
import { LONGEST_LINK } from "@/state/link-code";
import { replaceAddress } from "@/state/replace-address";
import { $practice, type Attempt, addAttempts, erasePractice } from "@/state/practice";
import { listed } from "@/text/grammar";
import { Button } from "@/kit/controls/Button";
import { copyText } from "@/kit/controls/clipboard";
import { saveFile } from "@/kit/controls/save-file";
import { useScope } from "@/kit/frame/scope";
import { Cluster, Stack } from "@/kit/layout/layout";
import styles from "./Practice.module.css";
import { useText } from "./text";

interface Message {
  readonly text: string;
  readonly bad?: boolean;
  /** A link to copy by hand. */
  readonly link?: string;
}

function Said({ message }: { message: Message | undefined }): ReactElement {
  const t = useText();
  return (
    <div role="status">
      {message && (
        <p className={message.bad ? "problem" : undefined} role={message.bad ? "alert" : undefined}>
          {message.text}
        </p>
      )}
      {message?.link && (
        <input
          className="text-box"
          readOnly
          aria-label={t("keep.link")}
          value={message.link}
          onFocus={({ target }) => target.select()}
        />
      )}
    </div>
  );
}

function useMerging(onMerged: () => void): {
  holds: (backup: Backup) => string;
  merge: (read: Backup | BackupFault) => Message;
} {
  const t = useText();
  const { locale } = useScope();
  const holds = ({ progress, practice, games, friends }: Backup): string => {
    const worked = [...progress.tried, ...progress.solved].map((task) => task.replace(/#.*/, ""));
    const counts = [
      ["lessons", progress.read.length],
      ["begun", difference(worked, progress.read).size],
      ["attempts", practice.length],
      ["games", games.length],
      ["friends", friends.filter((game) => stageOf(game) !== "over").length],
    ] as const;
    const parts = counts.flatMap(([name, count]) =>
      count > 0 ? t(`keep.holds.${name}`, { count }) : [],
    );
    return parts.length > 0 ? listed(parts, "and", locale) : t("keep.holds.none");
  };
  const merge = (read: Backup | BackupFault): Message => {
    if (typeof read === "string")
      return { text: t(`fault.${read}`, { most: MOST_BYTES / 1e6 }), bad: true };
    const kept = restoreBackup(read);
    onMerged();
    return kept
      ? { text: t("keep.merged", { holds: holds(deviceBackup()) }) }
      : { text: t("keep.notMerged"), bad: true };
  };
  return { holds, merge };
}

/** Progress that came in a link. It may be somebody else's, so it is added only when asked for. */
export function Arrival({ onMerged }: { onMerged: () => void }): ReactElement {
  const t = useText();
  const { holds, merge } = useMerging(onMerged);
  const [arrived, setArrived] = useState<Backup | BackupFault>();
  const [message, setMessage] = useState<Message>();
  useEffect(() => {
    const read = (): void => setArrived(backupInFragment(location.hash));
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  const close = (result?: Message): void => {
    setMessage(result);
    setArrived(undefined);
    if (!result?.bad) replaceAddress(history.state, location.pathname + location.search);
  };
  return (
    <div className={styles.arrival} data-shown={(arrived ?? message) && ""}>
      <Said message={typeof arrived === "string" ? merge(arrived) : message} />
      {typeof arrived === "object" && (
        <Cluster justify="start">
          <p>{t("keep.arrived", { holds: holds(arrived) })}</p>
          <Button kind="primary" onClick={() => close(merge(arrived))}>
            {t("keep.add")}
          </Button>
          <Button onClick={() => close()}>{t("keep.leave")}</Button>
        </Cluster>
      )}
    </div>
  );
}

/** Saves all that the device keeps to a file or a link, and takes such a file in. */
export function Keep({
  erasable,
  onMerged,
}: {
  erasable: boolean;
  onMerged: () => void;
}): ReactElement {
  const t = useText();
  const { merge } = useMerging(onMerged);
  const picker = useRef<HTMLInputElement>(null);
  const [message, setMessage] = useState<Message>();
  const [erased, setErased] = useState<readonly Attempt[]>([]);

  const save = (): void =>
    saveFile(
      t("keep.fileName"),
      "json",
      new Blob([writeBackup(deviceBackup())], { type: "application/json" }),
    );
  const copy = async (): Promise<Message> => {
    const link = location.origin + location.pathname + backupFragment(deviceBackup());
    if (link.length > LONGEST_LINK) return { text: t("keep.tooLong"), bad: true };
    return (await copyText(link)) ? { text: t("keep.copied") } : { text: t("keep.byHand"), link };
  };
  const erase = (): void => {
    const { attempts } = $practice.get();
    const gone = erasePractice();
    if (gone) setErased([...erased, ...attempts]);
    setMessage({ text: t(gone ? "keep.erased" : "keep.notErased"), bad: !gone });
    onMerged();
  };
  const restore = (): void => {
    addAttempts(erased);
    setErased([]);
    setMessage(undefined);
    onMerged();
  };

  return (
    <Stack as="section" gap={2} className={styles.keep}>
      <h2 id="keep">{t("keep")}</h2>
      <p>{t("keep.note")}</p>
      <Cluster justify="start">
        <Button onClick={save}>{t("keep.save")}</Button>
        <Button onClick={() => void copy().then(setMessage)}>{t("keep.copy")}</Button>
        <Button onClick={() => picker.current?.click()}>{t("keep.open")}</Button>
        {erasable && (
          <Button kind="quiet" onClick={erase}>
            {t("keep.erase")}
          </Button>
        )}
        {erased.length > 0 && (
          <Button afterMove onClick={restore}>
            {t("keep.undo")}
          </Button>
        )}
      </Cluster>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file === undefined) return;
          void readBackupFile(file)
            .catch((): BackupFault => "damaged")
            .then((read) => setMessage(merge(read)));
          // The same file may be chosen again.
          target.value = "";
        }}
      />
      <Said message={message} />
    </Stack>
  );
}
