import { type ReactElement, type ReactNode, useEffect, useId, useState } from "react";
import type { Rows } from "@/solver/rows";
import type { Field } from "@/solver/input/fields";
import type { Trial } from "@/solver/lab/guess";
import { Refusal } from "@/solver/refusal";
import { explain } from "@/text/explain";
import { Bundle, RowLabel } from "@/kit/boards/Bundle";
import { Button } from "@/kit/controls/Button";
import { Frame, type FrameProps } from "@/kit/frame/Frame";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { Beside, Cluster, Note, Stack } from "@/kit/layout/layout";
import { useMoment } from "@/kit/steps/use-moment";
import { RowsMatch } from "@/match/RowsMatch";
import { useMatch } from "@/match/use-match";
import styles from "./OwnRule.module.css";
import { ADDS_UP, game } from "./positions";
import { useText } from "./text";

const LONGEST_TRIED = 15;
const IDEAS = ["sum", "pair", "even"] as const;
const LETTERS = "abc";
const ruleField: Field<string> = { read: String, write: String };

/** How a rule has fared; nothing until its test has loaded. */
function useTrial(rule: string): Trial | Refusal | "failed" | undefined {
  const [tried, setTried] = useState<{ rule: string; result: Trial | Refusal | "failed" }>();
  useEffect(() => {
    if (rule === "") return;
    import("./try-own-rule").then(
      ({ tryOwnRule }) => setTried({ rule, result: tryOwnRule(rule, LONGEST_TRIED) }),
      () => setTried({ rule, result: "failed" }),
    );
  }, [rule]);
  return tried?.rule === rule ? tried.result : undefined;
}

/** The match stands inside the figure's own frame. */
function bare({ controls, children, status, actions }: FrameProps): ReactElement {
  return (
    <>
      {children}
      <p role="status">{status}</p>
      {actions}
      {controls}
    </>
  );
}

function Counterexample({ heaps }: Rows): ReactElement {
  return <RowsMatch match={useMatch(game, { heaps })} frame={bare} chooseFirst />;
}

/** Rows under the names that a rule knows them by. */
function LetteredRows({ heaps }: Rows): ReactElement {
  const shared = useFigureText();
  return (
    <Stack
      role="img"
      aria-label={shared("board", { heaps })}
      vars={{ stick: "2.25rem", spread: 0.6 }}
    >
      {heaps.map((heap, row) => (
        <Cluster key={row} justify="start">
          <RowLabel count={`${LETTERS.charAt(row)} = ${heap}`} vars={{ label: "3.5rem" }} />
          <Bundle count={heap} />
        </Cluster>
      ))}
    </Stack>
  );
}

/** The reader's own rule for three rows, and the smallest position that it gets wrong. */
export function OwnRule(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const id = useId();
  const [rule, setRule] = useField("rule", ruleField, "", "setup");
  const [typed, setTyped] = useMoment(rule, rule);
  const result = useTrial(rule);
  const trial = result === "failed" || result instanceof Refusal ? undefined : result;
  const found = trial?.counterexample;
  // The usual list of names would speak of bits, which this reader has yet to discover.
  const inWords = (refusal: Refusal): string =>
    refusal.code === "formulaName"
      ? t("own.unknown", { text: refusal.details.text ?? "" })
      : explain(refusal);
  const advice = found && (game.isOver(found) ? "own.empty" : "own.play");
  const problem =
    result instanceof Refusal ? inWords(result) : result === "failed" && shared("job.failed");

  const send = (text: string): void => {
    setTyped(text);
    setRule(text);
  };
  const verdict = (): ReactNode => {
    const heaps = found?.heaps ?? ADDS_UP;
    const [a = 0, b = 0, c = 0] = heaps;
    if (found) return t.rich(`own.fails.${found.worth === 0 ? "P" : "N"}`, { heaps, a, b, c });
    if (trial) return t.rich("own.holds", { count: trial.passed, to: LONGEST_TRIED });
    return t.rich("own.example", { a, b, c });
  };

  return (
    <Frame goal={t.rich("own.goal")} status={t(advice ?? "own.how")}>
      <Beside gap={5} align="start">
        <Stack
          as="form"
          className={styles.guess}
          gap={2}
          onSubmit={(event) => {
            event.preventDefault();
            send(typed.trim());
          }}
        >
          <label htmlFor={id}>{t("own.label")}</label>
          <Cluster nowrap>
            <input
              id={id}
              className="text-box"
              value={typed}
              autoComplete="off"
              autoCapitalize="none"
              spellCheck={false}
              aria-invalid={Boolean(problem)}
              onChange={({ target }) => setTyped(target.value)}
            />
            <Button kind="primary" type="submit">
              {t("own.test")}
            </Button>
          </Cluster>
          {problem && (
            <p className="problem" role="alert">
              {problem}
            </p>
          )}
          {IDEAS.map((idea) => (
            <Button key={idea} onClick={() => send(t(`own.${idea}.rule`))}>
              <b>{t(`own.${idea}.rule`)}</b> <Note>{t(`own.${idea}`)}</Note>
            </Button>
          ))}
        </Stack>
        <Stack align="center" gap={2}>
          <p role="status">{verdict()}</p>
          {found ? (
            <Counterexample heaps={found.heaps} />
          ) : (
            !trial && <LetteredRows heaps={ADDS_UP} />
          )}
        </Stack>
      </Beside>
    </Frame>
  );
}
