import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { type Letter, writeLetter } from "@/state/friend/letter";
import { Button } from "@/kit/controls/Button";
import { copyText } from "@/kit/controls/clipboard";
import styles from "./Friend.module.css";
import { useText } from "./text";

interface Props {
  readonly letter: Letter;
  /** The reader has just asked to send it. */
  readonly asked: boolean;
}

/** Offers a link to the device's share sheet, or else to the clipboard. Says whether it was copied. */
async function offer(url: string, text: string): Promise<boolean> {
  try {
    // eslint-disable-next-line browsers/scripts -- where it is missing, this throws
    await navigator.share({ text, url });
    return false;
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return false;
  }
  return copyText(url);
}

/** The reader's link, always in view, since no page can know that it has arrived. */
export function SendLink({ letter, asked }: Props): ReactElement {
  const t = useText();
  const url = `${location.origin}${location.pathname}${writeLetter(letter)}`;
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const send = (): void => {
    void offer(url, t(letter.turn === 0 ? "message.invite" : "message.move")).then((done) => {
      setCopied(done);
      box.current?.focus();
    });
  };
  const sendIfAsked = useEffectEvent(() => asked && send());
  useEffect(() => void sendIfAsked(), []);

  return (
    <div className={styles.send}>
      <input
        ref={box}
        className="text-box"
        readOnly
        inputMode="none"
        aria-label={t("link")}
        value={url}
        onFocus={({ target }) => target.select()}
      />
      <Button onClick={send}>{t("sendAgain")}</Button>
      <p aria-live="polite">{t.rich(copied ? "copied" : "byHand")}</p>
    </div>
  );
}
