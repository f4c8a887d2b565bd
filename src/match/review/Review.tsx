import { type ReactElement, useEffect, useMemo, useRef, useState } from "react";
import { isDiscovering, searchFor } from "@/state/query-string";
import { cameInLink, figureState } from "@/state/state";
import { type Judgement, judgeGame } from "@/solver/review";
import { Button } from "@/kit/controls/Button";
import { type Scope, keyOf, useScope } from "@/kit/frame/scope";
import { useFigureText } from "@/kit/frame/text";
import { valueKey } from "@/kit/frame/value-key";
import { JobStatus } from "@/kit/worker/JobStatus";
import { type Player, movesField } from "../match";
import { MoveDetail } from "./MoveDetail";
import styles from "./Review.module.css";
import { Strip } from "./Strip";
import { Summary } from "./Summary";
import { gameQuery, useKeepGame } from "./keep-game";
import type { ReviewProps, ReviewedMatch } from "./review-props";
import { senderField, useSenderSpeech } from "./sender";
import { useText } from "./text";
import { decidingSlip } from "./turning-points";

/** Until each player has moved once, a verdict would say who should start. */
const FIRST_ROUND = 2;

function routeOf(
  link: Exclude<ReviewProps["link"], false | undefined>,
  match: ReviewedMatch,
  scope: Scope,
): string {
  if (typeof link === "object") return link.route;
  if (link === "page")
    return `play/${match.game.rules.id}/${gameQuery(match, scope, senderField(match))}`;
  const fields = new Map(figureState(scope.id));
  // A figure may review one game while its reader plays another.
  const played = movesField(match.game.rules, match.start).write(match.moves);
  if (fields.get(keyOf(scope, "moves")) === played) {
    for (const [key, text] of senderField(match, keyOf(scope, ""))) fields.set(key, text);
  }
  return `lessons/${scope.slug ?? ""}/${searchFor(fields)}#${scope.id}`;
}

function Judged(props: ReviewProps & { readonly judgement: Judgement }): ReactElement {
  const { match, words, judgement, playOn, expanded, link = "figure" } = props;
  const t = useText();
  const shared = useFigureText();
  const scope = useScope();
  useKeepGame(props, judgement);

  const [covered, setCovered] = useState(isDiscovering);
  const held = props.opening === false || covered ? FIRST_ROUND : 0;
  const shown = judgement.map((entry, turn) => (turn < held ? undefined : entry));
  const deciding = decidingSlip(match, shown);
  const [chosen, choose] = useState(expanded ? deciding : undefined);
  const nameOf = (player: Player): string => shared(`player.${player}`);
  const parts = { match, words, judgement: shown, held, nameOf };

  // Whoever opens a link to a finished game has come for this, which on a phone is below the board.
  const section = useRef<HTMLElement>(null);
  const linkedTo = link === "page" && cameInLink(keyOf(scope, "moves"));
  useEffect(() => {
    if (linkedTo && scrollY === 0) section.current?.scrollIntoView({ block: "nearest" });
  }, [linkedTo]);

  return (
    <section ref={section} className={styles.review} aria-label={t("title")} data-review="">
      <p>
        <span className="kicker">{t("title")}</span> <Summary {...parts} deciding={deciding} />
      </p>
      <Strip
        {...parts}
        chosen={chosen}
        entry={deciding}
        onChoose={(turn) => choose(turn === chosen ? undefined : turn)}
      />
      <div className={styles.detail} aria-live="polite">
        {chosen !== undefined && (
          <MoveDetail {...parts} turn={chosen} reasons={props.reasons !== false && !covered} />
        )}
      </div>
      <div className={styles.actions}>
        {chosen !== undefined && playOn && (
          <Button
            onClick={({ currentTarget }) => {
              const stage = currentTarget.closest("[data-frame]")?.querySelector("[data-stage]");
              playOn(chosen);
              requestAnimationFrame(() => stage?.scrollIntoView({ block: "nearest" }));
            }}
          >
            {t("playOn")}
          </Button>
        )}
        {covered && (chosen !== undefined || expanded) && (
          <Button kind="quiet" onClick={() => setCovered(false)}>
            {t("uncover")}
          </Button>
        )}
        {link && (chosen !== undefined || expanded) && (
          <Button kind="quiet" data-action="copy-route" data-target={routeOf(link, match, scope)}>
            {t("share")}
          </Button>
        )}
      </div>
    </section>
  );
}

function JudgedHere(props: ReviewProps): ReactElement {
  const [{ game, start, moves }] = useState(props.match);
  const judgement = useMemo(() => judgeGame(game, start, moves), [game, start, moves]);
  return <Judged {...props} judgement={judgement} />;
}

/** A finished game: one sentence and one strip, and any move explained at a press. */
export default function Review(props: ReviewProps): ReactElement {
  const { job, match } = props;
  useSenderSpeech();
  const key = valueKey([match.game.rules.id, match.game.play, match.start, match.moves]);
  if (job === undefined) return <JudgedHere key={key} {...props} />;
  if (job.stage !== "done") return <JobStatus job={job} />;
  return <Judged key={key} {...props} judgement={job.result} />;
}
