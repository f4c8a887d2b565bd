import type { ReactElement } from "react";
import type { Marked } from "@/solver/homework/work";
import { Button } from "@/kit/controls/Button";
import { saveFile } from "@/kit/controls/save-file";
import { Cluster, Stack } from "@/kit/layout/layout";
import styles from "./Homework.module.css";
import { useText } from "./text";

interface Props {
  readonly marked: Marked;
  readonly code: string;
  /** The full address of the home page. */
  readonly site: string;
  /** A course has the score already. */
  readonly sent: boolean;
}

const takeFocus = (heading: HTMLElement | null): void => heading?.focus({ preventScroll: true });

/** The page's script serves the buttons that copy. */
export function HandIn({ marked, code, site, sent }: Props): ReactElement {
  const t = useText();
  const { name, score, answers } = marked;
  const blank = answers.filter(({ grade }) => grade === "blank").length;
  const link = `${site}teach/results/#${code}`;
  const download = (): void =>
    saveFile(
      `${t("title")} ${name}`,
      "txt",
      new Blob([`${t("file", { name })}\n\n${link}\n`], { type: "text/plain;charset=utf-8" }),
    );
  return (
    <Stack className={styles.card}>
      <h2 ref={takeFocus} tabIndex={-1}>
        {t("score", { score, count: answers.length })}
      </h2>
      {blank > 0 && <p>{t("blank", { count: blank })}</p>}
      <p>{t.rich(sent ? "sent" : "send")}</p>
      <code translate="no" className={styles.code}>
        {code}
      </code>
      <Cluster justify="start">
        <Button kind={sent ? "plain" : "primary"} data-action="copy-text" data-target={code}>
          {t("copy.code")}
        </Button>
        <Button data-action="copy-text" data-target={link}>
          {t("copy.link")}
        </Button>
        <Button onClick={download}>{t("download")}</Button>
      </Cluster>
      <p className={styles.quiet}>{t("holds")}</p>
    </Stack>
  );
}
