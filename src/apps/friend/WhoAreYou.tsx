import type { ReactElement } from "react";
import { type Letter, type Seat, otherSeat, senderOf } from "@/state/friend/letter";
import { Button } from "@/kit/controls/Button";
import { Cluster } from "@/kit/layout/layout";
import styles from "./Friend.module.css";
import { useText } from "./text";

interface Props {
  readonly letter: Letter;
  readonly onAnswer: (seat: Seat) => void;
}

/** A browser that has never seen a game cannot tell a link's recipient from its sender, so it asks. */
export function WhoAreYou({ letter, onAnswer }: Props): ReactElement {
  const t = useText();
  const sender = senderOf(letter);
  const recipient = otherSeat(sender);
  const nameAt = (seat: Seat): string => letter.names[seat] ?? "";
  return (
    <div className={styles.question} role="group" aria-labelledby="who">
      <p id="who">{t.rich("who", { sender: nameAt(sender), recipient: nameAt(recipient) })}</p>
      <Cluster justify="start" align="stretch" className={styles.buttons}>
        {[recipient, sender].map((seat) => (
          <Button key={seat} onClick={() => onAnswer(seat)}>
            {t("who.me", { name: nameAt(seat) })}
          </Button>
        ))}
      </Cluster>
    </div>
  );
}
