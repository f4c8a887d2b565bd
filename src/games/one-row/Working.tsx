import type { ReactElement } from "react";
import { groupsOf } from "@/solver/games/one-row/rules";
import { LIMITS } from "@/solver/limits";
import { textHook } from "@/kit/frame/text";
import { Working as NimWorking, type WorkingProps } from "../nim/Working";

const useText = textHook("play");

export function Working({ position: { heaps, max = 1 }, play }: WorkingProps): ReactElement {
  const t = useText();
  const rows = groupsOf({ heaps, max });
  const remainders = rows.map(({ remainder }) => remainder);
  return (
    <>
      <p>{t("working.groups", { size: rows[0]?.size ?? 0 })}</p>
      <ul style={{ margin: 0, paddingInlineStart: "1.25rem" }}>
        {rows.slice(0, LIMITS.drawnRows).map((row, index) => (
          <li key={index}>{t.rich("working.division", { heap: heaps[index] ?? 0, ...row })}</li>
        ))}
      </ul>
      {rows.length === 1 ? (
        <p>{t.rich(`working.remainder.${play}`)}</p>
      ) : (
        <>
          <p>{t("working.remainders")}</p>
          <NimWorking position={{ heaps: remainders }} play={play} />
        </>
      )}
    </>
  );
}
