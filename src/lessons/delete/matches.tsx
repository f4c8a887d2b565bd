import type { ReactElement, ReactNode } from "react";
import type { Rows } from "@/solver/rows";
import { FindMove } from "@/match/exercises/FindMove";
import { WinFrom } from "@/match/exercises/WinFrom";
import { Opening } from "@/games/families/deleting/Opening";
import { useExercise } from "@/games/families/deleting/use-exercise";
import { DELETE, VARIANT } from "./games";
import { useText } from "./text";

export function FirstMatch(): ReactElement {
  return <Opening game={VARIANT} heaps={[7, 10]} />;
}

export function NewRule(): ReactElement {
  const t = useText();
  const hints = [t("hint.glue"), t("hint.even")];
  return <FindMove {...useExercise(DELETE, [8, 5])} hints={() => hints} />;
}

export function FindSplit(): ReactElement {
  const t = useText();
  const hints = [t("hint.which"), t("hint.odd")];
  const working = ({ heaps }: Rows): ReactNode =>
    t.rich(`why.variant.${VARIANT.outcome({ heaps })}`, { heaps });
  return (
    <FindMove
      {...useExercise(VARIANT, [12, 17])}
      hints={() => hints}
      working={working}
      mayBeLosing
    />
  );
}

export function LastMatch(): ReactElement {
  const t = useText();
  return <WinFrom {...useExercise(DELETE, [10, 16])} hints={() => [t("hint.even")]} />;
}
