import type { ReactElement } from "react";
import type { Handful } from "@/solver/games/weighted/rules";
import { Box } from "@/kit/layout/Box";
import { Note, Stack } from "@/kit/layout/layout";
import { Pieces } from "../families/stones/Pieces";
import styles from "./Pile.module.css";
import { EMPTY, KINDS, type Kind, weigh } from "./handful";
import { useText } from "./text";

interface Props {
  readonly pile: Handful;
  readonly hand?: Handful;
  readonly slots?: Handful;
  /** The handful that went last. */
  readonly last?: Handful;
  readonly small?: boolean;
  /** The row that the arrow keys work on. */
  readonly cursor?: Kind;
  /** Makes the stones buttons. `count` is how many of that kind are then in the hand. */
  readonly onLift?: (kind: Kind, count: number) => void;
}

/** A pile, as a row of heavy stones and a row of light ones. */
export function Pile(props: Props): ReactElement {
  const { pile, hand = EMPTY, slots = pile, last = EMPTY, small, cursor, onLift } = props;
  const t = useText();
  return (
    <Box
      vars={{ size: small ? "2.125rem" : "clamp(2.375rem, 8cqw, 3.75rem)" }}
      {...(!onLift && { role: "img", "aria-label": t("board", { ...pile }) })}
    >
      {KINDS.map((kind) => (
        <div key={kind} className={styles.row} data-cursor={kind === cursor || undefined}>
          <Stack gap={0} align="center" aria-hidden="true">
            <Box as="b" size="l">
              {pile[kind]}
            </Box>
            <Note size="xs">{t(kind)}</Note>
          </Stack>
          <Pieces
            stone={kind}
            weight={weigh({ ...EMPTY, [kind]: 1 })}
            count={pile[kind]}
            slots={slots[kind]}
            lifted={hand[kind]}
            taken={last[kind]}
            name={(count) => t(`lift.${kind}`, { count })}
            onPick={onLift && ((count) => onLift(kind, count > hand[kind] ? count : count - 1))}
          />
        </div>
      ))}
    </Box>
  );
}
