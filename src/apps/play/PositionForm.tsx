import { type ReactElement, useState } from "react";
import { Refusal, attempt } from "@/solver/refusal";
import { explain } from "@/text/explain";
import { Button } from "@/kit/controls/Button";
import entry from "@/kit/controls/Entry.module.css";
import { Switch } from "@/kit/controls/Switch";
import { TextBox } from "@/kit/controls/TextBox";
import { Cluster, Stack } from "@/kit/layout/layout";
import styles from "./Play.module.css";
import { useText } from "./text";
import type { Edits, Query } from "./use-query";

const YES_OR_NO = ["true", "false"] as const;

interface Props {
  readonly query: Query;
  readonly labelOf: (name: string) => string;
  /** Told when Set has put a position on the board. */
  readonly onSet?: () => void;
}

/** A box for each field of a position. All are applied together, and until then the form says so. */
export function PositionForm({ query: { boxes, apply }, labelOf, onSet }: Props): ReactElement {
  const t = useText();
  const inForce = JSON.stringify(boxes);
  const [draft, setDraft] = useState<{ over: string; edits: Edits; refusal?: Refusal }>();
  if (draft !== undefined && draft.over !== inForce) setDraft(undefined);
  const { edits = {}, refusal } = draft ?? {};
  const edited = boxes.filter(({ name, text }) => (edits[name] ?? text) !== text);
  const typed = boxes.filter(({ yesOrNo }) => !yesOrNo);
  const blamed = typed.find(({ name }) => name === refusal?.field) ?? typed[0];

  const send = (all: Edits): boolean => {
    const result = attempt(() => apply(all));
    setDraft(
      result instanceof Refusal ? { over: inForce, edits: all, refusal: result } : undefined,
    );
    return !(result instanceof Refusal);
  };

  return (
    <Stack
      as="form"
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        if (send(edits)) onSet?.();
      }}
    >
      {boxes.map(({ name, text, yesOrNo }) =>
        yesOrNo ? (
          <Switch
            key={name}
            label={labelOf(name)}
            options={YES_OR_NO.map((value) => ({ value, label: t(`flag.${value}`) }))}
            value={edits[name] ?? text}
            onChange={(word) => send({ ...edits, [name]: word })}
          />
        ) : (
          <div key={name} className={entry.entry}>
            <TextBox
              label={labelOf(name)}
              value={edits[name] ?? text}
              size={28}
              problem={refusal && name === blamed?.name ? explain(refusal) : undefined}
              onChange={(next) => setDraft({ over: inForce, edits: { ...edits, [name]: next } })}
            />
          </div>
        ),
      )}
      <Cluster as="p" justify="start" nowrap className={styles.apply}>
        <Button type="submit" kind={edited.length > 0 ? "primary" : "plain"}>
          {t("set")}
        </Button>
        <span aria-live="polite">{edited.length > 0 && t("notSet")}</span>
      </Cluster>
    </Stack>
  );
}
