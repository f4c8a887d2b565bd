import { type ReactElement, useId } from "react";
import type { Rows } from "@/solver/rows";
import { speaker } from "@/text/phrasebook";
import { type Speak, type Words, capitalised } from "@/text/words";
import { Button } from "@/kit/controls/Button";
import { useScope } from "@/kit/frame/scope";
import { useFigureText } from "@/kit/frame/text";
import { Stack } from "@/kit/layout/layout";
import { MatchFrame } from "@/match/MatchFrame";
import type { MatchViewProps } from "@/match/match-view";
import { useDraft } from "@/match/use-draft";
import { goalOf, matchInWords } from "@/match/words";
import type { Editing } from "@/games/editor";
import styles from "./Play.module.css";
import { readEdits } from "./read-edits";
import { useText } from "./text";

interface Props extends MatchViewProps<object, unknown> {
  readonly words: Words<object, unknown>;
  readonly editing: Editing<object, unknown>;
}

interface Draft {
  readonly edits: Readonly<Record<number, string>>;
  /** Half-typed numbers are seldom legal, so the reason waits until the move is sent. */
  readonly sent?: boolean;
}

const UNTOUCHED: Draft = { edits: {} };

/** A position like this says no more than the boxes do. */
const ONLY_NUMBERS = /^[\d, ()]*$/;

/** A match with no board that holds it: the reader edits the heaps into the position to leave. */
export function EditedMatch({ editing, status, ...props }: Props): ReactElement {
  const { match, words } = props;
  const { game, position, open } = match;
  const { heaps = [] }: Partial<Rows> = position;
  const t = useText();
  const shared = useFigureText();
  const id = useId();
  const { locale } = useScope();
  const speak: Speak = (file) => speaker(file, locale);
  const editor = editing(speak);
  const [{ edits, sent = false }, setDraft] = useDraft(match, UNTOUCHED);

  const boxes = editor.boxes(position).map((box, at) => ({ ...box, typed: edits[at] ?? box.text }));
  const begun = boxes.some(({ text, typed }) => typed !== text);
  const texts = boxes.map(({ typed }) => typed);
  const reading =
    begun || sent
      ? readEdits({ rules: game.rules, editor, words, speak }, position, texts)
      : undefined;
  const legal = reading?.why === undefined ? reading : undefined;
  const fault = sent && reading?.why !== undefined ? reading : undefined;
  const described = words.position(position);
  const confirm = shared("confirm");

  const send = (): void => {
    if (legal) match.play(legal.move);
    else if (open) setDraft({ edits, sent: true });
  };

  return (
    <MatchFrame
      goal={goalOf(words, position, game.play)}
      status={
        legal
          ? shared.rich("drafted", { move: words.move(legal.move, position), button: confirm })
          : (status ?? matchInWords(shared, words, match))
      }
      buttons={
        <>
          <Button kind={legal ? "primary" : "plain"} inactive={!open} onClick={send}>
            {confirm}
          </Button>
          {begun && <Button onClick={() => setDraft(UNTOUCHED)}>{shared("cancel")}</Button>}
          {editor.others
            ?.filter((move) => open && !begun && game.rules.allows(position, move))
            .map((move, index) => (
              <Button key={index} onClick={() => match.play(move)}>
                {capitalised(words.move(move, position))}
              </Button>
            ))}
        </>
      }
      {...props}
    >
      <Stack width="30rem" className={styles.counted} data-heaps={heaps.join(",")} tabIndex={-1}>
        {!ONLY_NUMBERS.test(described) && <p className={styles.position}>{described}</p>}
        {match.mover && (
          <p>
            {t("edit")} {editor.prompt}
          </p>
        )}
        <div className={styles.boxes}>
          {boxes.map(({ label, text, typed, several }, at) => (
            <div key={at} data-changed={typed !== text || undefined}>
              <label htmlFor={`${id}-${at}`}>{label}</label>
              <b>{text}</b>
              <span aria-hidden="true">→</span>
              <input
                id={`${id}-${at}`}
                className="text-box"
                inputMode={several ? "text" : "numeric"}
                enterKeyHint="go"
                autoComplete="off"
                spellCheck={false}
                readOnly={!open}
                value={typed}
                aria-invalid={
                  fault && (fault.box === undefined ? typed !== text : fault.box === at)
                }
                aria-describedby={fault && `${id}-why`}
                onFocus={({ target }) => target.select()}
                onChange={({ target }) => setDraft({ edits: { ...edits, [at]: target.value } })}
                onKeyDown={({ key }) => {
                  if (key === "Enter") send();
                  if (key === "Escape") setDraft(UNTOUCHED);
                }}
              />
            </div>
          ))}
        </div>
        {fault && (
          <p id={`${id}-why`} className="problem" role="alert">
            {fault.why}
          </p>
        )}
      </Stack>
    </MatchFrame>
  );
}
