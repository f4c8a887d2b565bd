import { type ReactElement, use, useId } from "react";
import { type Subject, parseGame } from "@/solver/lab/subject";
import { isSummable } from "@/solver/lab/sum";
import { Refusal, attempt } from "@/solver/refusal";
import { explain } from "@/text/explain";
import { MatchScope } from "@/kit/frame/MatchScope";
import { useScope } from "@/kit/frame/scope";
import type { Seat } from "@/match/match";
import { playRoute } from "@/match/play-route";
import { loadGame } from "@/games/load-game";
import { GameMatch } from "../../play/GameMatch";
import { Aside } from "../cells/Aside";
import { gameName } from "../game-name";
import { LabDataContext } from "../lab-data";
import { useText } from "../text";
import { Seats } from "./Seats";
import { SumMatch } from "./SumMatch";
import type { Part } from "./part";
import styles from "./play.module.css";
import { useMatchMemory } from "./use-match-memory";

export interface LabMatchProps {
  /** One game, or the parts of a sum, whose ending is that of the last. */
  readonly subjects: readonly Subject[];
  /** Their numbers in the notebook. */
  readonly numbers?: readonly number[];
  readonly first?: Seat;
}

function AnyMatch({ subjects, numbers }: LabMatchProps): ReactElement {
  const t = useText();
  const { locale } = useScope();
  const { games } = use(LabDataContext);
  const parts: Part[] = [];
  for (const [index, subject] of subjects.entries()) {
    const { game } = subject;
    if (!Object.hasOwn(games, game)) return <Aside>{t("waits")}</Aside>;
    const definition = use(loadGame(game));
    const alone = subjects.length === 1;
    const parsed = attempt(() => parseGame(alone ? definition.anySize : definition.rules, subject));
    if (parsed instanceof Refusal) return <Aside>{t("waits")}</Aside>;
    if (alone) {
      return (
        <>
          <GameMatch definition={definition} position={parsed.position} play={parsed.play}>
            <Seats />
          </GameMatch>
          <a
            className={`${styles.page ?? ""} screen-only`}
            href={`../${playRoute(parsed, parsed.position)}`}
          >
            {t("play.page")}
          </a>
        </>
      );
    }
    if (!isSummable(parsed)) return <Aside>{explain(new Refusal("noSum"))}</Aside>;
    const number = numbers?.[index];
    const name = number === undefined ? gameName(locale, game) : t("gameNumber", { number });
    parts.push({ definition, parsed, name });
  }
  return <SumMatch parts={parts} subjects={subjects} />;
}

/** A match with a scope of its own, so that its moves are no other's. */
export default function LabMatch(props: LabMatchProps): ReactElement {
  const { subjects, first } = props;
  const cell = useScope();
  const id = `match-${useId().replace(/[\W_]/g, "")}`;
  useMatchMemory(id, JSON.stringify([cell.id, subjects, first]), first);
  return (
    <MatchScope {...cell} id={id}>
      <AnyMatch {...props} />
    </MatchScope>
  );
}
