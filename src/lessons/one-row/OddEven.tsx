import type { ReactElement } from "react";
import { Frame } from "@/kit/frame/Frame";
import { useFigureText } from "@/kit/frame/text";
import { Note, Stack, Tiles } from "@/kit/layout/layout";
import { FoldedLine } from "./FoldedLine";
import { LIMIT, sizes } from "@/games/one-row/rows";
import { useText } from "./text";

/** Three limits, each folded into odd and even. */
export function OddEven(): ReactElement {
  const t = useText();
  const shared = useFigureText();
  return (
    <Frame goal={shared.rich("rule.misere")} status={t("odd-even.status")}>
      <Tiles columns={LIMIT} tile="10rem" gap={4}>
        {sizes(1, LIMIT).map((max) => (
          <Stack key={max} gap={2}>
            <Note as="p" size="m" align="center">
              <b>{t("odd-even.limit", { max })}</b>
            </Note>
            <FoldedLine most={10} width={2} max={max} />
          </Stack>
        ))}
      </Tiles>
    </Frame>
  );
}
