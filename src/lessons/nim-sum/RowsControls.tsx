import type { ReactElement } from "react";
import { show } from "@/text/phrase";
import { Entry } from "@/kit/controls/Entry";
import { Switch } from "@/kit/controls/Switch";
import { bundledRows } from "./positions";
import { useText } from "./text";

type Heaps = readonly number[];

interface Props {
  readonly heaps: Heaps;
  readonly onChange: (heaps: Heaps) => void;
}

/** A few positions to choose between. */
export function RowsSwitch(props: Props & { among: readonly Heaps[] }): ReactElement {
  const { heaps, among, onChange } = props;
  const t = useText();
  return (
    <Switch
      label={t("rows")}
      options={among.map((option) => ({ value: show(option), label: show(option) }))}
      value={show(heaps)}
      onChange={(text) => onChange(bundledRows.read(text))}
    />
  );
}

/** A box for a position of the reader's own. */
export function RowsEntry({ heaps, onChange }: Props): ReactElement {
  const t = useText();
  return (
    <Entry
      label={t("rows")}
      field={bundledRows}
      text={show(heaps)}
      action={t("useRows")}
      size={13}
      onEnter={onChange}
    />
  );
}
