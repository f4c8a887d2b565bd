import { type ReactElement, useCallback, useDeferredValue, useMemo, useState } from "react";
import { partsOf } from "@/solver/homework/assignment";
import { namesIn, rollCall } from "@/solver/homework/class-list";
import { entriesOf } from "@/solver/homework/pile";
import type { Work } from "@/solver/homework/work";
import { type CsvRow, csvFile } from "@/text/csv";
import { Button } from "@/kit/controls/Button";
import { saveFile } from "@/kit/controls/save-file";
import { Switch } from "@/kit/controls/Switch";
import { useScope } from "@/kit/frame/scope";
import { Cluster, Stack } from "@/kit/layout/layout";
import shared from "../Homework.module.css";
import { useDescription, useTeacherText, useText } from "../text";
import { Grid, type OpenAnswer } from "./Grid";
import { type Cure, Mistakes } from "./Mistakes";
import { Replay } from "./Replay";
import styles from "./Results.module.css";
import { type Row, useMarks } from "./use-marks";

interface Props {
  /** Every hand-in of one assignment, in the order in which they came. */
  readonly works: readonly [Work, ...Work[]];
  readonly classList: string;
  readonly cures: readonly Cure[];
  readonly root: string;
  /** Makes this hand-in count in place of its pupil's other. */
  readonly onPrefer: (code: string) => void;
}

/** One assignment, marked. */
export function Class({ works, classList, cures, root, onPrefer }: Props): ReactElement {
  const t = useTeacherText();
  const pupil = useText();
  const { locale } = useScope();
  const [{ assignment }] = works;
  const title = useDescription()(assignment);
  const [order, setOrder] = useState<"name" | "score">("name");
  const [opened, setOpened] = useState<{ row: Row; question: number }>();
  const open: OpenAnswer = useCallback((row, question) => setOpened({ row, question }), []);

  const entries = useMemo(() => entriesOf(works), [works]);
  const counted = useMemo(() => {
    const { compare } = new Intl.Collator(locale, { numeric: true });
    return entries.map((entry) => entry.counted).sort((a, b) => compare(a.name, b.name));
  }, [entries, locale]);
  const marked = useMarks(counted);
  const rows = useMemo(
    () => (order === "name" ? marked : marked.toSorted((a, b) => a.score - b.score)),
    [marked, order],
  );
  const parts = useMemo(() => partsOf(assignment), [assignment]);
  const marking = marked.length < counted.length;
  const complete = useDeferredValue(marking ? undefined : marked);
  const rivals = useMarks(useMemo(() => entries.flatMap(({ others }) => others), [entries]));
  const roll = useMemo(() => {
    const listed = namesIn(classList);
    const names = counted.map(({ name }) => name);
    return listed.length > 0 ? rollCall(listed, names) : undefined;
  }, [classList, counted]);

  const download = (): void => {
    const numbers = Array.from({ length: assignment.questions }, (_, at) => at + 1);
    const table: CsvRow[] = [
      [
        ...(["pupil", "score", "csv.outOf", "csv.hints"] as const).map((key) => t(key)),
        ...numbers.map((number) => t("csv.question", { number })),
        t("csv.ideas"),
        t("assignment"),
      ],
      ...rows.map(({ name, score, answers }) => [
        name,
        score,
        answers.length,
        answers.reduce((sum, { hints }) => sum + hints, 0),
        ...answers.map(({ grade }) => pupil(`grade.${grade}`)),
        cures
          .filter(({ id }) => answers.some(({ misconception }) => misconception === id))
          .map((cure) => cure.title)
          .join(" "),
        title,
      ]),
      ...(roll?.missing ?? []).map((name) => [
        name,
        "",
        numbers.length,
        "",
        ...numbers.map(() => t("csv.missing")),
        "",
        title,
      ]),
    ];
    const file = csvFile(table, [locale, navigator.language]);
    saveFile(`${pupil("title")} ${assignment.seed}`, "csv", file);
  };

  return (
    <>
      <Stack as="section" className={shared.section} aria-busy={marking}>
        <h2>{t("handedIn", { count: counted.length })}</h2>
        <p className={shared.quiet}>{title}</p>
        {roll && (
          <p data-missing="">
            {roll.missing.length > 0
              ? t.rich("missing", { count: roll.missing.length, names: roll.missing.join(" · ") })
              : t.rich("missing.none")}
          </p>
        )}
        {roll && roll.unlisted.length > 0 && (
          <p className={shared.quiet}>{t("unlisted", { names: roll.unlisted.join(" · ") })}</p>
        )}
        {rivals.map(({ code, name, score, answers }) => (
          <p key={code} className={styles.notice}>
            {t("twice", { name, score, count: answers.length })}{" "}
            <Button onClick={() => onPrefer(code)}>{t("twice.prefer")}</Button>
          </p>
        ))}
        <Cluster justify="space-between" className="screen-only">
          <Switch
            label={t("order")}
            options={[
              { value: "name", label: t("order.name") },
              { value: "score", label: t("score") },
            ]}
            value={order}
            onChange={setOrder}
          />
          <Cluster>
            <Button inactive={marking} onClick={download}>
              {t("csv")}
            </Button>
            <Button inactive={marking} onClick={() => print()}>
              {t("print")}
            </Button>
          </Cluster>
        </Cluster>
        {rows.length > 0 && <Grid rows={rows} parts={parts} onOpen={open} />}
      </Stack>
      {complete && (
        <Mistakes rows={complete} parts={parts} cures={cures} root={root} onOpen={open} />
      )}
      {opened && <Replay {...opened} onOpen={open} onClose={() => setOpened(undefined)} />}
    </>
  );
}
