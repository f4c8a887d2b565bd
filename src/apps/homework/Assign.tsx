import { type ReactElement, useEffect, useState } from "react";
import { searchFor } from "@/state/query-string";
import { $state, change } from "@/state/state";
import { ASSIGNMENT_FIELDS, type Assignment, assignmentId } from "@/solver/homework/assignment";
import { newWork } from "@/solver/homework/work";
import { LEVELS } from "@/solver/worksheet/question";
import type { Locale } from "@/text/locale";
import { Button } from "@/kit/controls/Button";
import { qrCode } from "@/kit/controls/qr";
import { Switch } from "@/kit/controls/Switch";
import { Fieldset } from "@/kit/frame/Fieldset";
import { ScopeContext } from "@/kit/frame/scope";
import { useFields } from "@/kit/frame/use-field";
import { useLive } from "@/kit/frame/use-live";
import { Cluster, Stack } from "@/kit/layout/layout";
import { classes } from "@/kit/layout/Box";
import { seedOtherThan } from "../worksheet/new-seed";
import { useText as useSheetText } from "../worksheet/text";
import { Topics } from "../worksheet/Topics";
import styles from "./Homework.module.css";
import { Questions } from "./Questions";
import { useDescription, useTeacherText, useText } from "./text";

/** The shortest has room for every topic. */
const LENGTHS = [6, 10, 15, 20];

function queryOf({ topics, level, seed, questions }: Assignment): string {
  const fields = { topics: topics.join(), level, seed: String(seed), questions: String(questions) };
  return searchFor(new Map(Object.entries(fields)), false);
}

function Preview({ assignment }: { assignment: Assignment }): ReactElement {
  const [work, setWork] = useState(() => newWork(assignment, ""));
  return <Questions work={work} onChange={setWork} />;
}

/** The page's script serves the buttons that copy, enlarge and pack. */
function Share({ assignment, root }: { assignment: Assignment; root: string }): ReactElement {
  const t = useTeacherText();
  const title = `${useText()("title")}: ${useDescription()(assignment)}`;
  const origin = useLive() ? location.origin : "";
  const link = `${origin}${root}homework/${queryOf(assignment)}`;
  const classroom = new URLSearchParams({ url: link, title, itemtype: "assignment" });
  return (
    <Stack as="section" className={classes(styles.card, styles.share)}>
      <h2>{t("share")}</h2>
      <input
        className="text-box"
        readOnly
        aria-label={t("link")}
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <Cluster justify="start">
        <Button kind="primary" data-action="copy-text" data-target={link}>
          {t("copy")}
        </Button>
        <a
          className="button"
          href={`https://classroom.google.com/share?${classroom.toString()}`}
          target="_blank"
          rel="noreferrer"
        >
          {t("classroom")}
        </a>
      </Cluster>
      <Stack gap={2} align="center" className={styles.scan}>
        <div ref={(box) => box?.replaceChildren(qrCode(link, t("qr")) ?? "")} />
        <Button data-action="enlarge" data-target={link}>
          {t("enlarge")}
        </Button>
      </Stack>
      <p className={styles.quiet}>{t("scorm.about")}</p>
      <Button data-action="scorm" data-target={JSON.stringify({ title, assignment })}>
        {t("scorm")}
      </Button>
      <h2>{t("then")}</h2>
      <p className={styles.quiet}>
        {t("then.about")}{" "}
        <a href={`${root}teach/results/?of=${assignmentId(assignment)}`}>{t("results.title")}</a>
      </p>
    </Stack>
  );
}

function Desk({ root }: { root: string }): ReactElement {
  const t = useTeacherText();
  const sheet = useSheetText();
  const [assignment, set] = useFields<Assignment>(ASSIGNMENT_FIELDS, "setup");
  const { topics, level, seed, questions } = assignment;
  // The assignment whose only topic the teacher tried to untick.
  const [kept, setKept] = useState<Assignment>();
  // Each visit sets new work, so that this week's hand-ins are not taken for last week's.
  useEffect(() => {
    if (!$state.get().has("seed")) change({ seed: String(seedOtherThan(0)) });
  }, []);

  return (
    <Fieldset className={styles.assign} role="none">
      <Stack as="section" className={styles.section}>
        <h2>{t("choose")}</h2>
        <Topics
          topics={topics}
          onChange={(ticked) => (ticked.length > 0 ? set({ topics: ticked }) : setKept(assignment))}
        />
        {kept === assignment && (
          <p className="problem" role="alert">
            {t("keepOne")}
          </p>
        )}
        <Cluster justify="start" gap={[3, 5]}>
          <Switch
            label={sheet("level")}
            options={LEVELS.map((value) => ({ value, label: sheet(`level.${value}`) }))}
            value={level}
            onChange={(value) => set({ level: value })}
          />
          <Switch
            label={t("length")}
            options={[...new Set([...LENGTHS, questions])]
              .map(String)
              .map((value) => ({ value, label: value }))}
            value={String(questions)}
            onChange={(value) => set({ questions: Number(value) })}
          />
        </Cluster>
      </Stack>
      <Stack as="section" className={styles.section}>
        <h2>{t("preview")}</h2>
        <p className={styles.quiet}>{t("preview.about")}</p>
        <Preview key={assignmentId(assignment)} assignment={assignment} />
        <div>
          <Button onClick={() => set({ seed: seedOtherThan(seed) })}>{sheet("newNumbers")}</Button>
        </div>
      </Stack>
      <Share assignment={assignment} root={root} />
    </Fieldset>
  );
}

/** The island of /teach/assign/. */
export default function Assign({ locale, root }: { locale: Locale; root: string }): ReactElement {
  return (
    <ScopeContext value={{ id: "assign", locale }}>
      <Desk root={root} />
    </ScopeContext>
  );
}
