import type { ReactElement } from "react";
import type { Refusal } from "@/solver/refusal";
import { explain } from "@/text/explain";

export function Problem({ refusal, id }: { refusal: Refusal; id?: string }): ReactElement {
  return (
    <p id={id} className="problem" role="alert">
      {explain(refusal)}
    </p>
  );
}
