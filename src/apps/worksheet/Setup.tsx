import { range } from "d3-array";
import { type ReactElement, useState } from "react";
import { between } from "@/solver/random";
import { drawUntil } from "@/solver/worksheet/draw";
import { ORDER_FIELDS, type Order } from "@/solver/worksheet/order";
import { LEVELS } from "@/solver/worksheet/question";
import { MOST_VARIANTS, TOPICS, type Topic } from "@/solver/worksheet/sheet";
import { Button } from "@/kit/controls/Button";
import { Entry } from "@/kit/controls/Entry";
import { Switch } from "@/kit/controls/Switch";
import { pageRandom } from "@/kit/frame/page-random";
import { useScope } from "@/kit/frame/scope";
import { useLive } from "@/kit/frame/use-live";
import { Cluster } from "@/kit/layout/layout";
import styles from "./Setup.module.css";
import { useText } from "./text";
import { PARTS, type Part } from "./use-printing";

interface Props {
  readonly order: Order;
  readonly pages: number;
  readonly onChange: (changes: Partial<Order>) => void;
  readonly onPrint: (part: Part) => void;
}

/** Four digits, so that it is easily copied from a printed sheet. */
function seedOtherThan(seed: number): number {
  return drawUntil(
    () => between(pageRandom, 1000, 9999),
    (drawn) => drawn !== seed,
  );
}

/** The teacher's choices, and the buttons that print and share them. */
export function Setup({ order, pages, onChange, onPrint }: Props): ReactElement {
  const t = useText();
  const { id } = useScope();
  const live = useLive();
  // The order whose only topic the teacher tried to untick.
  const [kept, setKept] = useState<Order>();

  const toggle = (toggled: Topic): void => {
    const topics = TOPICS.filter((topic) => order.topics.includes(topic) !== (topic === toggled));
    if (topics.length > 0) onChange({ topics });
    else setKept(order);
  };

  return (
    <fieldset className={styles.setup} role="none" disabled={!live} data-live={live || undefined}>
      <fieldset className={styles.topics}>
        <legend>{t("topics")}</legend>
        {TOPICS.map((topic) => (
          <label key={topic}>
            <input
              type="checkbox"
              autoComplete="off"
              checked={order.topics.includes(topic)}
              onChange={() => toggle(topic)}
            />
            {t(`topic.${topic}`)}
          </label>
        ))}
      </fieldset>
      <Cluster justify="start" align="start" gap={[3, 5]}>
        <Switch
          label={t("level")}
          options={LEVELS.map((value) => ({ value, label: t(`level.${value}`) }))}
          value={order.level}
          onChange={(level) => onChange({ level })}
        />
        <Switch
          label={t("variants")}
          options={range(1, MOST_VARIANTS + 1)
            .map(String)
            .map((value) => ({ value, label: value }))}
          value={String(order.variants)}
          onChange={(variants) => onChange({ variants: Number(variants) })}
        />
        <Cluster justify="start" align="start">
          <Entry
            label={t("seed")}
            field={ORDER_FIELDS.seed.field}
            text={String(order.seed)}
            action={t("set")}
            numeric
            onEnter={(seed) => onChange({ seed })}
          />
          <Button onClick={() => onChange({ seed: seedOtherThan(order.seed) })}>
            {t("newNumbers")}
          </Button>
        </Cluster>
      </Cluster>
      <Cluster justify="start" className={styles.actions}>
        {PARTS.map((part) => (
          <Button
            key={part}
            kind={part === "sheets" ? "primary" : "plain"}
            onClick={() => onPrint(part)}
          >
            {t(`print.${part}`)}
          </Button>
        ))}
        <Button data-action="copy" data-target={id}>
          {t("copy")}
        </Button>
        <p role="status">
          {kept === order ? t("keepOne") : t("status", { seed: order.seed, pages })}
        </p>
      </Cluster>
    </fieldset>
  );
}
