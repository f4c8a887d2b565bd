import { type ReactElement, useRef, useState } from "react";
import { choiceField } from "@/solver/input/fields";
import type { Locale } from "@/text/locale";
import { Boundary } from "@/kit/frame/Boundary";
import { Fieldset } from "@/kit/frame/Fieldset";
import host from "@/kit/frame/host.module.css";
import { keepFocus } from "@/kit/frame/keep-focus";
import { ScopeContext, useScope } from "@/kit/frame/scope";
import { useField } from "@/kit/frame/use-field";
import { useLive } from "@/kit/frame/use-live";
import { classes } from "@/kit/layout/Box";
import { Cluster, Stack } from "@/kit/layout/layout";
import { returnsOf } from "./calendar";
import { Arrival, Keep } from "./Keep";
import { skillInHand } from "./ladder";
import { dailyName } from "./names";
import styles from "./Practice.module.css";
import { WISHES, type Wish, roundFor } from "./rounds";
import { Session } from "./Session";
import { Skills } from "./Skills";
import { useText } from "./text";
import { useHistory } from "./use-history";
import { Week } from "./Week";

interface Props {
  /** The address of the home page, in this language. */
  readonly root: string;
  readonly gameNames: Readonly<Record<string, string>>;
}

function Room({ root, gameNames }: Props): ReactElement {
  const t = useText();
  const { id } = useScope();
  const live = useLive();
  const history = useHistory();
  const { attempts, games, today, kept } = history;
  const [wish, setWish] = useField("skill", choiceField(WISHES), "due", "setting");
  const [count, setCount] = useState(0);
  const figure = useRef<HTMLElement>(null);

  // A puzzle stays while its attempt is recorded, until the reader asks for another.
  const key = [live, wish, count, wish === "daily" && today].join();
  const [held, hold] = useState(() => ({ key, round: roundFor(wish, history) }));
  if (held.key !== key) hold({ key, round: roundFor(wish, history) });
  const { source, skill } = held.round;

  const renew = (): void => setCount((before) => before + 1);
  const next = (wanted = wish): void => {
    setWish(wanted);
    renew();
    figure.current?.scrollIntoView({ block: "nearest" });
  };
  const due = returnsOf(attempts, games).filter(({ day }) => day <= today).length;
  const dailyDone = attempts.some(({ puzzle }) => puzzle === dailyName(today));
  const tab = (wanted: Wish, label: string, badge?: string): ReactElement => (
    <button
      type="button"
      aria-current={source === wanted || undefined}
      onClick={() => next(wanted)}
    >
      {label} {badge && <b>{badge}</b>}
    </button>
  );

  return (
    <Fieldset ref={keepFocus} className={styles.room} role="none">
      <Arrival onMerged={renew} />
      <Cluster justify="start" className={styles.tabs} role="group" aria-label={t("sorts")}>
        {tab(source === skill ? skill : skillInHand(attempts), t("skills"))}
        {tab("daily", t("daily"), dailyDone ? undefined : t("daily.new"))}
        {(due > 0 || source === "due") && tab("due", t("due"), due > 0 ? String(due) : undefined)}
      </Cluster>
      <figure
        ref={figure}
        id={id}
        className={classes(host.figure, styles.puzzle)}
        aria-label={t("figure")}
      >
        <Boundary>
          <Session key={held.key} round={held.round} history={history} root={root} onNext={next} />
        </Boundary>
        {!kept && (
          <p className="problem" role="alert">
            {t("notKept")}
          </p>
        )}
      </figure>
      <Stack gap={5} className={styles.side}>
        <Week history={history} root={root} gameNames={gameNames} />
        <Skills
          attempts={attempts}
          current={source === skill ? skill : undefined}
          onChoose={next}
        />
      </Stack>
      <Keep erasable={attempts.length > 0} onMerged={renew} />
    </Fieldset>
  );
}

/** The island of /practice/. */
export default function Practice({ locale, ...props }: Props & { locale: Locale }): ReactElement {
  return (
    <ScopeContext value={{ id: "practice", locale }}>
      <Room {...props} />
    </ScopeContext>
  );
}
