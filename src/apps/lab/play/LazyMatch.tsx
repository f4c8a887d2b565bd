import { type ReactElement, Suspense, lazy } from "react";
import { LabBoundary } from "../LabBoundary";
import { bringIntoView } from "../bring-into-view";
import { Aside } from "../cells/Aside";
import { useText } from "../text";
import type { LabMatchProps } from "./LabMatch";

const LabMatch = lazy(() => import("./LabMatch"));

interface Props extends LabMatchProps {
  /** The reader has just asked for it, so it comes into view once it has loaded. */
  readonly asked?: boolean;
}

/** A match that loads its boards when it is first shown, and is another match when its games change. */
export function LazyMatch({ asked, ...props }: Props): ReactElement {
  const t = useText();
  return (
    <LabBoundary key={JSON.stringify(props.subjects)}>
      <Suspense fallback={<Aside>{t("loading")}</Aside>}>
        <div data-match="" ref={asked ? bringIntoView : undefined}>
          <LabMatch {...props} />
        </div>
      </Suspense>
    </LabBoundary>
  );
}
