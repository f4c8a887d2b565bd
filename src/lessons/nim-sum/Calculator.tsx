import type { ReactElement } from "react";
import { heapsField, inBigints } from "@/solver/input/fields";
import { LIMITS } from "@/solver/limits";
import { nimSum } from "@/solver/nim-sum";
import { show } from "@/text/phrase";
import { BitColumns } from "@/kit/charts/BitColumns";
import { Entry } from "@/kit/controls/Entry";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { Box } from "@/kit/layout/Box";
import { Note, Stack } from "@/kit/layout/layout";
import { useMoment } from "@/kit/steps/use-moment";
import styles from "./Calculator.module.css";
import { useText } from "./text";

const anyRows = heapsField(inBigints);

/** Past these the table would be too slow to draw, and no use to read. */
const MOST_ROWS_DRAWN = 12;
const MOST_DIGITS_DRAWN = 20;
const LONGEST_SPELT_OUT = 80;
/** A server may refuse a longer link, so more digits than this stay out of the URL. */
const LONGEST_LINKED = 2_000;

/** The nim-sum of any rows, with its working while that fits. */
export function Calculator(): ReactElement {
  const t = useText();
  const [linked, setLinked] = useField("heaps", anyRows, [12n, 25n, 30n], "setup");
  const [unlinked, setUnlinked] = useMoment<readonly bigint[] | undefined>(show(linked), undefined);
  const heaps = unlinked ?? linked;
  const setHeaps = (typed: readonly bigint[]): void => {
    let digits = 0;
    const fits = typed.every((heap) => (digits += String(heap).length) <= LONGEST_LINKED);
    setUnlinked(fits ? undefined : typed);
    if (fits) setLinked(typed);
  };

  const text = heaps === linked ? show(heaps) : "";
  const total = nimSum(heaps);
  const drawn =
    heaps.length <= MOST_ROWS_DRAWN &&
    heaps.every((heap) => String(heap).length <= MOST_DIGITS_DRAWN);
  const long = String(total).length > LONGEST_SPELT_OUT;

  return (
    <Frame
      goal={t("calculator.goal", { rows: LIMITS.heaps, digits: LIMITS.digits })}
      controls={
        <Entry
          label={t("rows")}
          field={anyRows}
          text={text}
          action={t("calculator.add")}
          size={18}
          onEnter={setHeaps}
        />
      }
      status={t.rich(`calculator.${total === 0n ? "zero" : long ? "long" : "other"}`, { total })}
    >
      <Stack>
        <Stack as="p" className={styles.sum} size="xl" align="center">
          <span>
            {text === "" || text.length > LONGEST_SPELT_OUT
              ? t("calculator.sum", { count: heaps.length })
              : `${heaps.join(" ⊕ ")} =`}{" "}
            {!long && <b>{String(total)}</b>}
          </span>
          {long && (
            <Box as="span" size="s">
              {String(total)}
            </Box>
          )}
        </Stack>
        {drawn ? (
          <BitColumns heaps={heaps} />
        ) : (
          <Note align="center">
            {t("calculator.undrawn", { rows: MOST_ROWS_DRAWN, digits: MOST_DIGITS_DRAWN })}
          </Note>
        )}
      </Stack>
    </Frame>
  );
}
