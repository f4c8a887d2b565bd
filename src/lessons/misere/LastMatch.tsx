import { range } from "d3-array";
import type { ReactElement } from "react";
import { choiceField } from "@/solver/input/fields";
import { PLAYS } from "@/solver/ruleset";
import { takeInWords } from "@/text/rows-words";
import { RowsBoard } from "@/kit/boards/RowsBoard";
import { Stick } from "@/kit/boards/Stick";
import { Spoiler } from "@/kit/frame/Spoiler";
import { useFigureText } from "@/kit/frame/text";
import { useField } from "@/kit/frame/use-field";
import { useGoal, useSolved } from "@/kit/frame/use-goal";
import { cssVars } from "@/kit/layout/Box";
import { EndingSwitch } from "@/match/MatchSwitches";
import { RowsMatch } from "@/match/RowsMatch";
import { useMatch } from "@/match/use-match";
import styles from "./LastMatch.module.css";
import { PositionList } from "./PositionList";
import { GAMES, PUZZLE, loses } from "./positions";
import { useText } from "./text";

/** The sixteen matches come back, and are lit from the top down. */
function Triumph(): ReactElement {
  const t = useText();
  return (
    <div className={styles.triumph}>
      <div aria-hidden="true">
        {PUZZLE.heaps.map((count, row) => (
          <div key={row} className={styles.row}>
            {range(count).map((index) => (
              <span key={index} style={cssVars({ order: row * row + index })}>
                <Stick seed={row * 5 + index} />
              </span>
            ))}
          </div>
        ))}
      </div>
      <p>
        <b>{t("last-match.won")}</b> {t("last-match.how")}
      </p>
    </div>
  );
}

/** The opening puzzle again, with no hints and no Undo. */
export function LastMatch(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  const [play, setPlay] = useField("play", choiceField(PLAYS), "misere", "setup");
  const match = useMatch(GAMES[play], PUZZLE);
  const { turns, winner } = match;
  useGoal(winner !== undefined);
  useSolved(winner === "you");
  const faced = turns.filter(({ by }) => by === "computer").map(({ before }) => before.heaps);
  // A link can name a weaker opponent or hold its slips, and beating that is no triumph.
  const earned =
    winner === "you" && match.opponent === "perfect" && faced.every((rows) => loses(play, rows));
  const slip = turns.findLast(({ by, before }) => by === "you" && !loses(play, before.heaps));

  return (
    <RowsMatch
      match={match}
      chooseFirst
      controls={<EndingSwitch value={play} onChange={setPlay} />}
      status={turns.length === 0 && match.open ? t.rich("last-match.ready") : undefined}
      undo={undefined}
      menu={false}
      below={
        earned ? (
          <>
            <p>{t.rich("last-match.path")}</p>
            <PositionList losing={faced} />
          </>
        ) : (
          winner === "computer" && (
            <Spoiler label={shared("whatWentWrong")}>
              <p>
                {slip
                  ? shared.rich("slip.move", {
                      heaps: slip.before.heaps,
                      move: shared("toTake", { what: takeInWords(shared, slip.before, slip.move) }),
                    })
                  : shared.rich(`slip.${match.first}`, PUZZLE)}
              </p>
            </Spoiler>
          )
        )
      }
    >
      {(input) => (
        <div className={styles.table} data-won={earned || undefined}>
          <RowsBoard input={input} />
          {earned && <Triumph />}
        </div>
      )}
    </RowsMatch>
  );
}
