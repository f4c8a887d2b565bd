import { type ReactElement, useDeferredValue, useId, useMemo, useState } from "react";
import { storedTexts } from "@/state/stored-texts";
import { codeOf } from "@/solver/homework/code";
import { type Found, findCodes } from "@/solver/homework/find-codes";
import { byAssignment } from "@/solver/homework/pile";
import type { Work } from "@/solver/homework/work";
import type { Field } from "@/solver/input/fields";
import type { Locale } from "@/text/locale";
import { Button } from "@/kit/controls/Button";
import { Fieldset } from "@/kit/frame/Fieldset";
import { keepFocus } from "@/kit/frame/keep-focus";
import { ScopeContext } from "@/kit/frame/scope";
import { useField } from "@/kit/frame/use-field";
import { useLive } from "@/kit/frame/use-live";
import { classes } from "@/kit/layout/Box";
import { Stack } from "@/kit/layout/layout";
import shared from "../Homework.module.css";
import { useDescription, useTeacherText } from "../text";
import { useTexts } from "../use-texts";
import { Class } from "./Class";
import { Inbox } from "./Inbox";
import type { Cure } from "./Mistakes";
import { type Delivery, Receipt } from "./Receipt";
import styles from "./Results.module.css";

const HAND_INS = storedTexts("last-stick:results", "codes");
const CLASS_LIST = storedTexts("last-stick:class-list", "lines");

const ID_FIELD: Field<string> = { read: String, write: String };
/** So many hand-ins of another assignment, with none of the one in view, are a new week's. */
const A_NEW_PILE = 3;
/** The page opens on the assignment that most of the latest hand-ins belong to. */
const LATEST = 9;

interface Props {
  readonly root: string;
  readonly cures: readonly Cure[];
}

function Desk({ root, cures }: Props): ReactElement {
  const t = useTeacherText();
  const describe = useDescription();
  const live = useLive();
  const listId = useId();
  const { texts: codes, kept } = useTexts(HAND_INS);
  const { texts: lines, kept: listKept } = useTexts(CLASS_LIST);
  const [asked, show] = useField("of", ID_FIELD, "", "setting");
  const [delivery, setDelivery] = useState<Delivery>();
  const [erased, setErased] = useState<{ codes: readonly string[]; lines: readonly string[] }>();

  // A year group is read once as it is pasted and again here, with a paint between.
  const stored = useDeferredValue(codes);
  const works = useMemo(() => findCodes(stored.join()).works, [stored]);
  const piles = useMemo(() => new Map(byAssignment(works)), [works]);
  const received = useDeferredValue(delivery);
  const classList = useDeferredValue(lines.join("\n"));
  const current = asked || byAssignment(works.slice(-LATEST))[0]?.[0];
  const pile = piles.get(current ?? "");

  const receive = (found: Found): void => {
    const fresh: Work[] = [];
    const repeated: Work[] = [];
    HAND_INS.update((before) => {
      const all = new Set(before);
      for (const work of found.works) {
        const code = codeOf(work);
        (all.has(code) ? repeated : fresh).push(work);
        all.add(code);
      }
      return [...all];
    });
    setDelivery({ fresh, repeated, unread: found.unread });
    const groups = byAssignment(found.works);
    const [id, largest = []] = groups[0] ?? [];
    const stays =
      groups.some(([other]) => other === current) || (pile && largest.length < A_NEW_PILE);
    show((stays ? current : (id ?? current)) ?? "");
  };
  const erase = (): void => {
    setErased({ codes, lines });
    setDelivery(undefined);
    show("");
    for (const store of [HAND_INS, CLASS_LIST]) store.update(() => []);
  };
  const restore = (): void => {
    HAND_INS.update((since) => [...new Set([...(erased?.codes ?? []), ...since])]);
    CLASS_LIST.update((since) => (since.length > 0 ? since : (erased?.lines ?? [])));
    setErased(undefined);
  };

  return (
    <Fieldset ref={keepFocus} className={styles.results} role="none">
      <Stack className={styles.inputs}>
        <Inbox ready={live} onFound={receive} />
        <Stack className={styles.box}>
          <label htmlFor={listId}>{t("list")}</label>
          <textarea
            id={listId}
            className="text-box"
            rows={5}
            spellCheck={false}
            placeholder={t("list.about")}
            value={lines.join("\n")}
            onChange={({ target: { value } }) =>
              CLASS_LIST.update(() => (value === "" ? [] : value.split("\n")))
            }
          />
        </Stack>
        <Stack className={classes(shared.section, styles.receipt)} role="status">
          {received && (
            <Receipt delivery={received} current={current} pile={pile ?? []} onShow={show} />
          )}
          {!(kept && listKept) && (
            <p className="problem" role="alert">
              {t("notKept")}
            </p>
          )}
        </Stack>
        {piles.size > (pile ? 1 : 0) && (
          <Stack as="label" className={classes(styles.box, styles.receipt)}>
            {t("assignment")}
            <select
              className="text-box"
              value={pile ? current : ""}
              onChange={({ target }) => show(target.value)}
            >
              {!pile && <option value="">{t("assignment.empty")}</option>}
              {[...piles].map(([id, [{ assignment }]]) => (
                <option key={id} value={id}>
                  {describe(assignment)}
                </option>
              ))}
            </select>
          </Stack>
        )}
      </Stack>
      {pile && (
        <Class
          key={current}
          works={pile}
          classList={classList}
          cures={cures}
          root={root}
          onPrefer={(code) => HAND_INS.update((all) => [...new Set([code, ...all])])}
        />
      )}
      <Stack className={classes(shared.section, styles.foot)}>
        <p className={shared.quiet}>{t.rich("cheating")}</p>
        <p className={classes(shared.quiet, "screen-only")}>{t("private")}</p>
        <p className="screen-only" aria-live="polite">
          {codes.length + lines.length > 0 && <Button onClick={erase}>{t("erase")}</Button>}{" "}
          {erased && (
            <>
              {kept && t("erased")} <Button onClick={restore}>{t("undo")}</Button>
            </>
          )}
        </p>
      </Stack>
    </Fieldset>
  );
}

/** The island of /teach/results/. */
export default function Results({ locale, ...props }: Props & { locale: Locale }): ReactElement {
  return (
    <ScopeContext value={{ id: "results", locale }}>
      <Desk {...props} />
    </ScopeContext>
  );
}
