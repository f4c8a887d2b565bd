import { type ReactElement, useRef, useState } from "react";
import { type DistantGame, freshId, gameFrom } from "@/state/friend/games";
import { readPosition, writePosition } from "@/solver/input/query";
import { Refusal, attempt } from "@/solver/refusal";
import type { Rows } from "@/solver/rows";
import { Frame } from "@/kit/frame/Frame";
import host from "@/kit/frame/host.module.css";
import { ScopeContext, useScope } from "@/kit/frame/scope";
import { classes } from "@/kit/layout/Box";
import { Stack } from "@/kit/layout/layout";
import { EndingSwitch } from "@/match/MatchSwitches";
import { goalOf, useWords } from "@/match/words";
import type { GameDefinition } from "@/games/define-game";
import { GameBoard } from "../play/GameBoard";
import play from "../play/Play.module.css";
import { PositionForm } from "../play/PositionForm";
import { gameAt } from "../play/game-at";
import { useFieldLabel } from "../play/use-field-label";
import type { Query } from "../play/use-query";
import { DrawRows } from "./DrawRows";
import styles from "./Friend.module.css";
import { NameForm } from "./NameForm";
import { useText } from "./text";
import { BOARD } from "./use-board-lists";
import { useFriendMatch } from "./use-friend-match";

interface Props {
  readonly definition: GameDefinition;
  readonly query: Query;
}

/** The position as the friend will see it: rows to draw on, or else the game's own board. */
function Position({ definition, query }: Props): ReactElement {
  const t = useText();
  const words = useWords(definition.words);
  const match = useFriendMatch(definition, query.position, query.play);
  const { heaps }: Partial<Rows> = match.start;
  if (!heaps || !words.row || !definition.fits(query.position)) {
    const parts = { match: { ...match, open: false }, sides: false, status: t("draw.typed") };
    return <GameBoard definition={definition} {...parts} buttonless onReset={false} />;
  }
  const given = writePosition(definition.anySize, query.position);
  const allows = (rows: readonly number[]): boolean => {
    const next = attempt(() => readPosition(definition.anySize, { ...given, heaps: rows.join() }));
    return !(next instanceof Refusal) && definition.fits(next);
  };
  return (
    <Frame
      goal={goalOf(words, match.start, query.play)}
      status={t("draw.how", { heaps })}
      ending={query.play}
      onReset={false}
    >
      <DrawRows
        heaps={heaps}
        allows={allows}
        onChange={(rows) => query.apply({ heaps: rows.join() })}
      />
    </Frame>
  );
}

/** Sets up or draws a position, and signs it. */
export function Invitation(props: Props & { onInvite: (game: DistantGame) => void }): ReactElement {
  const { definition, query, onInvite } = props;
  const t = useText();
  const { locale } = useScope();
  const rules = definition.anySize;
  const labelOf = useFieldLabel(rules.id);
  const [refused, setRefused] = useState<"invite.stuck" | "invite.unset">();
  const room = useRef<HTMLDivElement>(null);
  const { game, start } = gameAt(definition, query.position, query.play);

  function invite(name: string): void {
    // The position's form has its filled button while it holds edits that are not on the board.
    const unset = room.current?.querySelector('[type="submit"][data-kind="primary"]');
    if (unset || game.isOver(start)) {
      setRefused(unset ? "invite.unset" : "invite.stuck");
      return;
    }
    const position = { ...writePosition(rules, query.position), play: query.play };
    const letter = { id: freshId(), game: rules.id, position, names: [name], turn: 0, played: {} };
    onInvite(gameFrom(letter, 0));
  }

  return (
    <Stack ref={room} className={play.room} onChange={() => setRefused(undefined)}>
      <figure
        id={BOARD.id}
        className={classes(host.figure, host.unshared, styles.board)}
        aria-label={t("title")}
      >
        <ScopeContext value={{ ...BOARD, locale }}>
          <Position key={String(definition.fits(query.position))} {...{ definition, query }} />
        </ScopeContext>
      </figure>
      <Stack className={play.setup}>
        <PositionForm query={query} labelOf={labelOf} />
        {!rules.scoredGame && (
          <EndingSwitch
            value={query.play}
            stuck={!definition.rules.takesFreely}
            onChange={query.setPlay}
          />
        )}
        <NameForm choices={[{ label: t("invite"), run: invite }]} />
        {refused && (
          <p className="problem" role="alert">
            {t(refused)}
          </p>
        )}
      </Stack>
    </Stack>
  );
}
