import type { ReactElement, ReactNode } from "react";
import { Token } from "@/kit/layout/layout";
import { useFill } from "@/kit/steps/use-fill";
import { FillFrame } from "./FillFrame";
import { SmallBoard } from "./SmallBoard";
import { FILES, king } from "./games";
import { useText } from "./text";

const { options, values } = king;

/** The reader gives each square of the king's board its value, from the corner outwards. */
export function FillBoard(): ReactElement {
  const t = useText();
  const fill = useFill("filled", values, 1);
  const { step: filled, done, wrong } = fill;
  const steps = options[filled] ?? [];
  const reached = steps.map((to) => values[to] ?? 0);

  function status(): ReactNode {
    if (done) return t.rich("king.done");
    return (
      <>
        {t(filled === 1 ? "king.first" : "king.right", { value: values[filled - 1] ?? 0 })}{" "}
        {t.rich("king.ask", { reached, count: reached.length })}
      </>
    );
  }

  return (
    <FillFrame {...{ fill, reached }} goal={t.rich("king.goal")} status={status()} most={4}>
      <SmallBoard
        kind="king"
        at={done ? undefined : filled}
        vars={{ cell: "min(3.5rem, 16cqw)", tall: "var(--cell)" }}
        role="img"
        aria-label={t("king.board", { files: FILES, values: values.slice(0, filled) })}
      >
        {(square) =>
          square < filled && (
            <Token
              size="l"
              look={(done || steps.includes(square)) && "wood"}
              outline={steps.includes(square) && values[square] === wrong && "wrong"}
            >
              {values[square]}
            </Token>
          )
        }
      </SmallBoard>
    </FillFrame>
  );
}
