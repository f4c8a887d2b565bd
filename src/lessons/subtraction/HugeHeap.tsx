import { range } from "d3-array";
import { type ReactElement, useMemo } from "react";
import { stripOf, wind } from "@/solver/families/subtraction/windows";
import { Entry } from "@/kit/controls/Entry";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { Cluster, Stack } from "@/kit/layout/layout";
import styles from "./HugeHeap.module.css";
import { Members } from "./Members";
import { Value } from "./Value";
import { ValueTable } from "./ValueTable";
import { FIRST_SET, HUGE_HEAP, optionsOf, smallSetField } from "./games";
import { hugeField } from "./huge-field";
import { useText } from "./text";

/** Any heap at all, wound round the proved period: its value, its moves and the working. */
export function HugeHeap(): ReactElement {
  const t = useText();
  const [set, setSet] = useField("set", smallSetField, FIRST_SET, "setup");
  const [heap, setHeap] = useField("heap", hugeField, HUGE_HEAP, "setup");
  const strip = useMemo(() => stripOf(set), [set]);
  const { from, period, at } = strip;
  const { laps, remainder, twin } = wind(strip, heap);
  const options = optionsOf(set, strip, heap);
  const wins = options.filter(({ value }) => value === 0).map(({ take }) => take);
  const early = heap < from;
  const values = { heap, from, period, laps, remainder, twin, value: at(twin) };

  return (
    <Frame
      goal={t.rich("huge.goal", { set })}
      controls={
        <>
          <Members set={set} onChange={setSet} />
          <Entry
            label={t("huge.heap")}
            field={hugeField}
            text={hugeField.write(heap)}
            action={t("huge.solve")}
            size={16}
            onEnter={setHeap}
          />
        </>
      }
      status={t.rich(wins.length > 0 ? "huge.winning" : "huge.losing", {
        ...values,
        takes: t.or(wins),
      })}
    >
      <Stack as="ol">
        <Stack as="li" gap={2} className={styles.step}>
          <p>{t.rich(early ? "huge.early" : "huge.period", values)}</p>
          <ValueTable
            values={(early ? range(from) : range(from, from + period)).map(at)}
            first={early ? 0 : from}
            outlined={[twin]}
          />
        </Stack>
        {!early && (
          <Stack as="li" gap={2} className={styles.step}>
            <p>{t.rich("huge.twin", values)}</p>
            <p className={styles.sum}>{t.rich(from > 0 ? "huge.sumFrom" : "huge.sum", values)}</p>
          </Stack>
        )}
        <Stack as="li" gap={2} className={styles.step}>
          <p>{t(options.length > 0 ? "huge.options" : "huge.stuck")}</p>
          <Cluster justify="start" gap={[1, 5]} vars={{ token: "1.75rem" }}>
            {options.map(({ take, value }) => (
              <span key={take}>
                {t("huge.take", { take })} <Value of={value} />
              </span>
            ))}
          </Cluster>
        </Stack>
      </Stack>
    </Frame>
  );
}
