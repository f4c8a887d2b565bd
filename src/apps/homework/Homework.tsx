import { type ReactElement, useMemo, useState } from "react";
import { storedTexts } from "@/state/stored-texts";
import { ASSIGNMENT_FIELDS, type Assignment, assignmentId } from "@/solver/homework/assignment";
import { codeOf } from "@/solver/homework/code";
import { findCodes } from "@/solver/homework/find-codes";
import { type Work, newWork, ownerOf } from "@/solver/homework/work";
import type { Locale } from "@/text/locale";
import { Button } from "@/kit/controls/Button";
import { Fieldset } from "@/kit/frame/Fieldset";
import { keepFocus } from "@/kit/frame/keep-focus";
import { ScopeContext } from "@/kit/frame/scope";
import { useFields } from "@/kit/frame/use-field";
import { useLive } from "@/kit/frame/use-live";
import { HandIn } from "./HandIn";
import styles from "./Homework.module.css";
import { connectLms } from "./lms";
import { NameForm } from "./NameForm";
import { packaged } from "./packaged";
import { Questions } from "./Questions";
import { useDescription, useText } from "./text";
import { useTexts } from "./use-texts";

const PACKAGE = import.meta.env.SSR ? undefined : packaged();
const LMS = PACKAGE && connectLms();
const STORE = LMS ?? storedTexts("last-stick:homework", "codes");

/** Who is at this tab. A new tab asks again, since it may be somebody else. */
const SEAT = "last-stick:homework:pupil";

function seated(): string {
  try {
    return sessionStorage.getItem(SEAT) ?? "";
  } catch {
    return "";
  }
}

function seat(name: string): void {
  try {
    sessionStorage.setItem(SEAT, name);
  } catch {
    // The pupil gives their name again after a reload.
  }
}

const workIn = (code: string): Work | undefined => findCodes(code).works[0];

/** Changes the stored copy of this work, which another tab may have carried on. */
function save(work: Work, change: (stored: Work) => Work): void {
  STORE.update((codes) => {
    const own = codes.find((code) => {
      const other = workIn(code);
      return other && ownerOf(other) === ownerOf(work);
    });
    return [...codes.filter((code) => code !== own), codeOf(change(workIn(own ?? "") ?? work))];
  });
}

function Desk({ root }: { root: string }): ReactElement {
  const t = useText();
  const describe = useDescription();
  const live = useLive();
  const [linked] = useFields<Assignment>(ASSIGNMENT_FIELDS, "setup");
  const assignment = (live ? PACKAGE?.assignment : undefined) ?? linked;
  const { texts, kept } = useTexts(STORE);
  const [name, setName] = useState(seated);
  const [asked, setAsked] = useState(false);
  const enrolled = live ? LMS?.pupil : undefined;

  const id = assignmentId(assignment);
  const begun = useMemo(
    () => findCodes(texts.join()).works.filter((work) => assignmentId(work.assignment) === id),
    [texts, id],
  );
  const work = enrolled
    ? (begun[0] ?? newWork(assignment, enrolled))
    : begun.find((each) => ownerOf(each) === ownerOf(newWork(assignment, name)));
  const sit = (pupil: string): void => {
    if (pupil !== "") save(newWork(assignment, pupil), (stored) => stored);
    seat(pupil);
    setName(pupil);
    setAsked(true);
  };

  return (
    <Fieldset ref={keepFocus} className={styles.desk} role="none">
      {!kept && (
        <p className="problem" role="alert">
          {t(LMS ? "notSent" : "notKept")}
        </p>
      )}
      {work ? (
        <>
          <Questions
            key={ownerOf(work)}
            work={work}
            focused={asked}
            pupil={
              <span>
                <b>{work.name}</b>{" "}
                {!enrolled && (
                  <Button kind="quiet" onClick={() => sit("")}>
                    {t("switch")}
                  </Button>
                )}
              </span>
            }
            onChange={(change) => save(work, change)}
            onHandIn={() => {
              save(work, (stored) => stored);
              LMS?.complete();
            }}
            handIn={(marked) => (
              <HandIn
                marked={marked}
                code={codeOf(work)}
                site={PACKAGE?.site ?? location.origin + root}
                sent={LMS !== undefined && kept}
              />
            )}
          />
          {enrolled && <p className={styles.quiet}>{t("rules")}</p>}
        </>
      ) : (
        <NameForm known={begun.map((each) => each.name)} onName={sit} />
      )}
      <p className={styles.quiet}>{live && describe(assignment)}</p>
    </Fieldset>
  );
}

/** The island of /homework/, and of a SCORM package. */
export default function Homework({ locale, root }: { locale: Locale; root: string }): ReactElement {
  return (
    <ScopeContext value={{ id: "homework", locale }}>
      <Desk root={root} />
    </ScopeContext>
  );
}
