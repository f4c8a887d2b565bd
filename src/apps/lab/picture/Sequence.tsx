import { type ReactElement, useState } from "react";
import { ABSENT, type Quantity } from "@/solver/lab/worth";
import { Button } from "@/kit/controls/Button";
import { copyText } from "@/kit/controls/clipboard";
import { Cluster } from "@/kit/layout/layout";
import { useText } from "../text";

/** Entries differ in where they start and how far they go, so a search leaves out both ends. */
const SEARCHED = [1, 21] as const;
const FEWEST_TERMS = 4;

interface Props {
  readonly shows: Quantity;
  readonly worths: readonly number[];
}

/** The Grundy values of one heap, or its losing sizes, to take away or to look up. */
export function Sequence({ shows, worths }: Props): ReactElement | null {
  const t = useText();
  const terms =
    shows === "grundy"
      ? worths.filter((worth) => worth !== ABSENT)
      : worths.flatMap((worth, heap) => (worth === 0 ? heap : []));
  const text = terms.join(", ");
  const [copy, setCopy] = useState<{ text: string; done: boolean }>();
  const done = copy?.text === text ? copy.done : undefined;
  if (terms.length === 0) return null;

  const copyTerms = async (): Promise<void> => setCopy({ text, done: await copyText(text) });

  return (
    <Cluster justify="start" gap={[1, 3]} className="screen-only">
      <Button onClick={() => void copyTerms()}>{t("sequence.copy")}</Button>
      {terms.length >= FEWEST_TERMS && (
        <a
          href={`https://oeis.org/search?q=${terms.slice(...SEARCHED).join(",")}`}
          target="_blank"
          rel="noreferrer"
        >
          {t("sequence.search")}
        </a>
      )}
      <span aria-live="polite">{done && t(`sequence.${shows}`, { count: terms.length })}</span>
      {done === false && (
        <input
          className="text-box"
          aria-label={t("sequence.byHand")}
          value={text}
          readOnly
          autoFocus
          onFocus={({ target }) => target.select()}
        />
      )}
    </Cluster>
  );
}
