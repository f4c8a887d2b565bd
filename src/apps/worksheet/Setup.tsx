import { range } from "d3-array";
import { type ReactElement, useState } from "react";
import { Refusal, attempt } from "@/solver/refusal";
import { ORDER_FIELDS, type Order } from "@/solver/worksheet/order";
import { LEVELS } from "@/solver/worksheet/question";
import { MOST_VARIANTS } from "@/solver/worksheet/sheet";
import { explain } from "@/text/explain";
import { Button } from "@/kit/controls/Button";
import entry from "@/kit/controls/Entry.module.css";
import { Switch } from "@/kit/controls/Switch";
import { TextBox } from "@/kit/controls/TextBox";
import { Fieldset } from "@/kit/frame/Fieldset";
import { useLive } from "@/kit/frame/use-live";
import { Cluster } from "@/kit/layout/layout";
import { seedOtherThan } from "./new-seed";
import styles from "./Setup.module.css";
import { READERS, sheetQuery } from "./sheet-link";
import { useText } from "./text";
import { Topics } from "./Topics";
import { PARTS, type Part } from "./use-printing";

interface Props {
  readonly order: Order;
  readonly pages: number;
  readonly onChange: (changes: Partial<Order>) => void;
  readonly onPrint: (part: Part) => void;
}

/** The teacher's choices, and the buttons that print and share them. */
export function Setup({ order, pages, onChange, onPrint }: Props): ReactElement {
  const t = useText();
  const live = useLive();
  // The order whose only topic the teacher tried to untick.
  const [kept, setKept] = useState<Order>();

  // A seed is in force as it is typed, so the box and the sheets cannot differ unmarked.
  const [draft, setDraft] = useState<{ text: string; seed: number; problem?: string }>();
  const { text = String(order.seed), problem } = draft?.seed === order.seed ? draft : {};
  const typeSeed = (typed: string): void => {
    const seed = attempt(() => ORDER_FIELDS.seed.field.read(typed));
    if (seed instanceof Refusal) {
      setDraft({ text: typed, seed: order.seed, problem: explain(seed) });
      return;
    }
    setDraft({ text: typed, seed });
    onChange({ seed });
  };

  return (
    <Fieldset className={styles.setup} role="none" data-live={live || undefined}>
      <Topics
        topics={order.topics}
        onChange={(topics) => (topics.length > 0 ? onChange({ topics }) : setKept(order))}
      />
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
          <div className={entry.entry}>
            <TextBox
              label={t("seed")}
              value={text}
              problem={problem}
              size={9}
              numeric
              onChange={typeSeed}
            />
          </div>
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
            inactive={problem !== undefined}
            onClick={() => onPrint(part)}
          >
            {t(`print.${part}`)}
          </Button>
        ))}
        {READERS.map((reader) => (
          <Button
            key={reader}
            inactive={problem !== undefined}
            data-action={problem === undefined ? "copy-sheet" : undefined}
            data-target={sheetQuery(order, reader)}
          >
            {t(`copy.${reader}`)}
          </Button>
        ))}
        <p role="status">
          {kept === order ? t("keepOne") : t("status", { seed: order.seed, pages })}
        </p>
      </Cluster>
    </Fieldset>
  );
}
