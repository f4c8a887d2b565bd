import type { ReactElement } from "react";
import { flagField } from "@/solver/input/fields";
import { RowsBoard } from "@/kit/boards/RowsBoard";
import type { RowsInput } from "@/kit/boards/use-rows-input";
import { Button } from "@/kit/controls/Button";
import { useField } from "@/kit/frame/use-field";
import { Stack } from "@/kit/layout/layout";
import { BundleBoard } from "./BundleBoard";
import { useText } from "./text";

/** The rows of a match, in bundles. */
export function BundledRows(props: { input: RowsInput; covered?: number }): ReactElement {
  const { heaps, slots, last } = props.input;
  return <BundleBoard heaps={heaps} start={slots} last={last} {...props} />;
}

/** Plain rows, which go into bundles when the reader asks. */
export function BundlesOnRequest({ input }: { input: RowsInput }): ReactElement {
  const t = useText();
  const [shown, show] = useField("bundles", flagField, false, "setting");
  return (
    <Stack gap={2}>
      {shown ? <BundledRows input={input} /> : <RowsBoard input={input} />}
      <Stack align="center">
        <Button onClick={() => show(!shown)}>{t(shown ? "hideBundles" : "showBundles")}</Button>
      </Stack>
    </Stack>
  );
}
