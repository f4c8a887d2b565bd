import { type ReactElement, type ReactNode, useState } from "react";
import { nim } from "@/solver/games/nim/rules";
import type { Counterexample, Guess } from "@/solver/lab/guess";
import type { ParsedGame, Subject } from "@/solver/lab/subject";
import { isSummable } from "@/solver/lab/sum";
import { outcomeOf } from "@/solver/lab/worth";
import { LIMITS } from "@/solver/limits";
import { withDecimalMark } from "@/text/grammar";
import { keepTogether } from "@/text/phrase";
import { Button } from "@/kit/controls/Button";
import type { Verdict } from "../lab-jobs";
import { LazyMatch } from "../play/LazyMatch";
import { answerKey } from "../requests";
import { useText } from "../text";
import { Cluster, Note } from "@/kit/layout/layout";
import styles from "./cells.module.css";

interface Props {
  /** Nothing while there is no answer. */
  readonly trial: Verdict | undefined;
  readonly request: Guess & { readonly subject: Subject };
  readonly parsed: ParsedGame;
  readonly onShow: (() => void) | undefined;
}

/** The reader takes whichever side the guess says should win. */
function CounterexampleMatch({
  request,
  parsed,
  found,
}: Pick<Props, "request" | "parsed"> & { found: Counterexample }): ReactElement {
  const t = useText();
  const { subject, about } = request;
  const { heaps, said } = found;
  const there = { ...subject, fields: { ...subject.fields, heaps: heaps.join(",") } };
  if (about === "outcome") {
    const first = said === 1 ? "computer" : "you";
    return (
      <>
        <Note as="p">{t(`counterexample.${first}`)}</Note>
        <LazyMatch asked subjects={[there]} first={first} />
      </>
    );
  }
  const isHeap = Number.isInteger(said) && said >= 0 && said <= LIMITS.drawnSticks;
  if (!isHeap || !isSummable(parsed)) return <LazyMatch asked subjects={[there]} />;
  const heap: Subject = { game: nim.id, fields: { heaps: String(said) }, play: "normal" };
  return (
    <>
      <Note as="p">{t("counterexample.grundy", { said })}</Note>
      <LazyMatch asked subjects={said > 0 ? [there, heap] : [there]} first="computer" />
    </>
  );
}

/** How a guess has fared, with its counterexample ready to play. */
export function GuessResult({ trial, request, parsed, onShow }: Props): ReactElement {
  const t = useText();
  const question = answerKey(request);
  const [playedFor, playFor] = useState<string>();
  const playing = playedFor === question;
  const found = trial?.counterexample;

  function words(): ReactNode {
    if (trial === undefined) return null;
    const { to, where = "" } = request;
    if (found === undefined) {
      if (trial.passed === 0) return t("holds.none", { to });
      const holds = where.trim() === "" ? "holds" : "holds.where";
      return (
        <>
          {t.rich(holds, { count: trial.passed, to })} {t("holds.next")}
        </>
      );
    }
    const { heaps, said, worth } = found;
    const landings = trial.landings.map((left) =>
      left.length > 1 ? keepTogether(`(${left.join(", ")})`) : String(left[0] ?? 0),
    );
    return (
      <>
        {t.rich("fails", { heaps })}{" "}
        {request.about === "grundy"
          ? t("fails.grundy", {
              said: withDecimalMark(String(Number(said.toPrecision(12))), t.locale),
              worth,
            })
          : t.rich(`fails.${outcomeOf(worth)}`)}{" "}
        {landings.length > 0 &&
          t("fails.moves", { count: landings.length, heaps: t.and(landings) })}
      </>
    );
  }

  return (
    <>
      <p className={styles.result} role="status" data-holds={trial && !found && trial.passed > 0}>
        <span>{words()}</span>
      </p>
      {found && (
        <Cluster justify="start" align="stretch" className={`${styles.buttons ?? ""} screen-only`}>
          <Button aria-pressed={playing} onClick={() => playFor(playing ? undefined : question)}>
            {t("playIt")}
          </Button>
          {onShow && <Button onClick={onShow}>{t("showIt")}</Button>}
        </Cluster>
      )}
      {found && playing && <CounterexampleMatch request={request} parsed={parsed} found={found} />}
    </>
  );
}
