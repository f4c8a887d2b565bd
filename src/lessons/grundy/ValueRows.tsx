import { range } from "d3-array";
import type { ReactElement, ReactNode } from "react";
import { Bundle } from "@/kit/boards/Bundle";
import { Cluster, Note, Stack, Tiles, Token } from "@/kit/layout/layout";
import { useFill } from "@/kit/steps/use-fill";
import { FillFrame } from "./FillFrame";
import { ValueTable } from "./ValueTable";
import styles from "./ValueRows.module.css";
import { type ValuedCut, cutsOf } from "./cuts";
import { kaylesValue } from "./games";
import { useText } from "./text";

const LONGEST = 7;
const TAKES = [1, 2];
const values = range(LONGEST + 1).map(kaylesValue);

interface CutProps {
  readonly heap: number;
  readonly cut: ValuedCut;
  readonly clash: boolean;
}

/** One move: the row with its gap, and the value of what is left. */
function CutCard({ heap, cut: { take, split, pieces, value }, clash }: CutProps): ReactElement {
  const t = useText();
  return (
    <Cluster as="li" className={styles.cut} gap={1} nowrap>
      <Bundle
        count={heap}
        stateOf={(place) => (place >= split && place < split + take ? "taken" : "standing")}
      />
      <span className="visually-hidden">
        {t("cuts.leaves", { pieces: pieces.length > 0 ? pieces : [0] })}
      </span>
      {pieces.length > 1 && <Note>{pieces.map(kaylesValue).join(" ⊕ ")} =</Note>}
      <Token look="wood" outline={clash && "wrong"}>
        {value}
      </Token>
    </Cluster>
  );
}

/** The reader finds the values of the short rows of Kayles, each from those before it. */
export function ValueRows(): ReactElement {
  const t = useText();
  const fill = useFill("filled", values, 1);
  const { step: filled, done, wrong } = fill;
  const heap = Math.min(filled, LONGEST);
  const cuts = cutsOf(heap);
  const takes = TAKES.filter((take) => cuts.some((cut) => cut.take === take));
  const lines = cuts.filter(({ take }) => take === 1).length;

  function status(): ReactNode {
    if (done) return t.rich("cuts.done", { longest: LONGEST, values: values.slice(1) });
    const known = { heap: heap - 1, value: kaylesValue(heap - 1) };
    return (
      <>
        {t(filled === 1 ? "cuts.first" : "cuts.right", known)} {t.rich("cuts.ask", { heap })}
      </>
    );
  }

  return (
    <FillFrame
      fill={fill}
      goal={t.rich("cuts.goal")}
      status={status()}
      reached={cuts.map(({ value }) => value)}
      most={5}
    >
      <ValueTable
        {...{ values, filled }}
        heads={[t("cuts.length"), t("cuts.value")]}
        dress={() => ({ look: "wash" })}
      />
      <Tiles columns={takes.length} tile="15rem" width="32rem" gap={4} vars={{ lines }}>
        {takes.map((take) => (
          <Stack key={take} gap={1}>
            <Note align="start">{t("cuts.take", { take })}</Note>
            <ul>
              {cuts
                .filter((cut) => cut.take === take)
                .map((cut) => (
                  <CutCard key={cut.split} heap={heap} cut={cut} clash={cut.value === wrong} />
                ))}
            </ul>
          </Stack>
        ))}
      </Tiles>
    </FillFrame>
  );
}
