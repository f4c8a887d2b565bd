import { type ReactElement, useEffect, useEffectEvent, useMemo, useState } from "react";
import { type DistantGame, stageOf } from "@/state/friend/games";
import { FRIEND, type Letter, type Seat, listIn, otherSeat } from "@/state/friend/letter";
import { writeParams } from "@/state/query-string";
import type { Play } from "@/solver/ruleset";
import { Button } from "@/kit/controls/Button";
import host from "@/kit/frame/host.module.css";
import { ScopeContext, useScope } from "@/kit/frame/scope";
import { valueKey } from "@/kit/frame/value-key";
import { classes } from "@/kit/layout/Box";
import { MoveList } from "@/match/MoveList";
import { gameQuery } from "@/match/review/keep-game";
import { useWords } from "@/match/words";
import type { GameDefinition } from "@/games/define-game";
import { GameBoard } from "../play/GameBoard";
import { GameReview } from "../play/GameReview";
import styles from "./Friend.module.css";
import { NameForm } from "./NameForm";
import { SendLink } from "./SendLink";
import { namedSpeech } from "./named-speech";
import { useText } from "./text";
import { BOARD, boardLists, useBoardLists } from "./use-board-lists";
import { useFriendMatch } from "./use-friend-match";

interface Props {
  readonly definition: GameDefinition;
  readonly position: object;
  readonly play: Play;
  readonly game: DistantGame;
  /** The invitation has just been made, and is to be sent at once. */
  readonly inviting: boolean;
  /** Told once whether the link's moves are legal, and leave the reader to move. */
  readonly onChecked: (game: DistantGame | undefined) => void;
  readonly onChange: (game: DistantGame) => void;
  /** The reader made this invitation, in another browser. */
  readonly onOwnInvitation: () => void;
  readonly onTakeBack: (letter: Letter) => void;
}

function Seated(props: Props): ReactElement {
  const { definition, position, play, game, onChecked, onChange, onTakeBack } = props;
  const { seat, letter, answered } = game;
  const { names, opener } = letter;
  const t = useText();
  const scope = useScope();
  const words = useWords(definition.words);
  const match = useFriendMatch(definition, position, play);
  const [asked, setAsked] = useState(props.inviting);
  const stage = stageOf(game);
  const me = (opener ?? 0) === seat ? "first" : "second";
  const friend = names[otherSeat(seat)] ?? t("yourFriend");
  const over = match.mover === undefined;

  const check = useEffectEvent(() => {
    const legal = match.moves.length === listIn(letter, "moves").length;
    const inTurn = stage !== "toMove" || letter.turn === 0 || over || match.mover === me;
    onChecked(legal && inTurn ? { ...game, over } : undefined);
  });
  useEffect(() => check(), []);

  // The reader's turn is done once the board is not theirs: after a move, or on letting the other start.
  const answer = useEffectEvent(() => {
    const played = boardLists();
    if (letter.turn > 0 && valueKey(played) === valueKey(letter.played)) return;
    onChange({
      ...game,
      over,
      answered: letter,
      letter: { ...letter, turn: letter.turn + 1, played },
    });
  });
  const done = stage === "toMove" && opener !== undefined && match.mover !== me;
  useEffect(() => {
    if (done) answer();
  }, [done]);

  const joining = stage === "toMove" && opener === undefined;
  const join = (starter: Seat) => (name: string) =>
    onChange({ ...game, letter: { ...letter, names: [friend, name], opener: starter } });
  const mine = stage === "toMove" && !joining && match.mover === me;
  const send = (): void => {
    setAsked(true);
    onChange({ ...game, answered: undefined });
  };
  const playOn = (turn: number): void => {
    const first = me === "first" ? "you" : "computer";
    const moves = match.moves.slice(0, turn);
    location.assign(gameQuery({ ...match, moves, first, opponent: "perfect" }, scope));
  };
  const invitation = `${writeParams(new Map(Object.entries(letter.position)))}${FRIEND}`;
  const lastWord = stage === "over" && (letter.turn % 2 === 0) === (seat === 0);

  return (
    <>
      <p className={styles.stage} aria-live="polite">
        {t.rich(opener === undefined ? `stage.invited.${seat}` : `stage.${stage}`, {
          name: names[seat] ?? "",
          friend,
        })}
      </p>
      <figure
        id={scope.id}
        className={classes(host.figure, host.unshared, styles.board)}
        aria-label={t("title")}
      >
        <GameBoard
          definition={definition}
          match={{ ...match, open: mine }}
          review={false}
          onReset={false}
          buttonless={!mine}
          undo={answered && { possible: true, run: () => onTakeBack(answered) }}
          {...(opener === undefined && { sides: false, status: t(`unstarted.${seat}`) })}
          {...(match.winner && match.winner !== me && { verdict: "lost" })}
          actions={
            stage === "toSend" ? (
              <Button kind="primary" data-confirm="" afterMove onClick={send}>
                {t(valueKey(answered?.played) === valueKey(letter.played) ? "send.choice" : "send")}
              </Button>
            ) : (
              stage === "over" && (
                <Button onClick={() => location.assign(invitation)}>{t("rematch")}</Button>
              )
            )
          }
          below={
            <>
              {joining && (
                <NameForm
                  taken={friend}
                  choices={[
                    { label: t("start.me"), run: join(1) },
                    { label: t("start.friend", { friend }), run: join(0) },
                  ]}
                >
                  <Button kind="quiet" onClick={props.onOwnInvitation}>
                    {t("who.inviter")}
                  </Button>
                </NameForm>
              )}
              {(stage === "waiting" || lastWord) && <SendLink letter={letter} asked={asked} />}
              {stage === "over" && (
                <GameReview {...{ definition, match, playOn }} reader={me} link="page" />
              )}
              <MoveList match={match} words={words} />
            </>
          }
        />
      </figure>
    </>
  );
}

/** One distant game on its board, with the players' names and no help until it is over. */
export function Table(props: Props): ReactElement | false {
  const { names, opener = 0, played } = props.game.letter;
  const { locale } = useScope();
  const stranger = useText()("yourFriend");
  const [first = stranger, second = stranger] = [names[opener], names[otherSeat(opener)]];
  const scope = useMemo(
    () => ({ ...BOARD, locale, speak: namedSpeech({ first, second }, locale) }),
    [first, second, locale],
  );
  return (
    useBoardLists(played) && (
      <ScopeContext value={scope}>
        <Seated {...props} />
      </ScopeContext>
    )
  );
}
