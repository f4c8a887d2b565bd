import { type ReactElement, useId } from "react";
import { choiceField, wholeField } from "@/solver/input/fields";
import { Verdict } from "@/kit/charts/Verdict";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField, useFields } from "@/kit/frame/use-field";
import { useWords } from "@/match/words";
import { RingPicture } from "@/games/families/ring/RingPicture";
import { ringWords } from "@/games/families/ring/words";
import { PAIR_SIZES, fixedGame, game, mirrored } from "./game";
import styles from "./Pairs.module.css";
import { useText } from "./text";

const KINDS = ["fixed", "closing"] as const;
const size = wholeField(1, PAIR_SIZES.length);
const FIELDS = { a: { field: size, initial: 3 }, b: { field: size, initial: 3 } };

/** The rings a, b, a, b, which all lose on a fixed ring. The chosen one is drawn and explained. */
export function Pairs(): ReactElement {
  const t = useText();
  const words = useWords(ringWords({ closes: false }));
  const name = useId();
  const [kind, setKind] = useField("ring", choiceField(KINDS), "fixed");
  const [chosen, choose] = useFields(FIELDS);
  const played = kind === "fixed" ? fixedGame : game;
  const rows = PAIR_SIZES.map((b) => ({
    b,
    cells: PAIR_SIZES.map((a) => ({ a, outcome: played.outcome(mirrored(a, b)) })),
  }));
  const losing = rows.flatMap(({ cells }) => cells).filter(({ outcome }) => outcome === "P").length;
  const ring = mirrored(chosen.a, chosen.b);
  const [move] = played.winningMoves(ring, 1);

  return (
    <Frame
      goal={t("pairs.goal")}
      controls={
        <Switch
          label={t("twins.ring")}
          options={KINDS.map((value) => ({ value, label: t(`pairs.${value}`) }))}
          value={kind}
          onChange={setKind}
        />
      }
      status={t.rich("pairs.count", { losing, all: PAIR_SIZES.length ** 2 })}
    >
      <div className={styles.stage}>
        <table className={styles.pairs} aria-label={t("pairs.grid")}>
          <thead>
            <tr>
              <td />
              {PAIR_SIZES.map((a) => (
                <th key={a} scope="col">
                  <i>a</i> = {a}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ b, cells }) => (
              <tr key={b}>
                <th scope="row">
                  <i>b</i> = {b}
                </th>
                {cells.map(({ a, outcome }) => {
                  const current = a === chosen.a && b === chosen.b;
                  return (
                    <td key={a}>
                      <Verdict outcome={outcome} current={current} />
                      <input
                        type="radio"
                        name={name}
                        autoComplete="off"
                        aria-label={mirrored(a, b).heaps.join(", ")}
                        checked={current}
                        onChange={() => choose({ a, b })}
                      />
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
        <div className={styles.chosen}>
          <RingPicture heaps={ring.heaps} />
          <p aria-live="polite">
            {move
              ? t.rich("pairs.N", {
                  move: words.move(move, ring),
                  left: words.position(played.rules.apply(ring, move)),
                })
              : t.rich(kind === "fixed" ? "pairs.copy" : "pairs.P")}
          </p>
        </div>
      </div>
    </Frame>
  );
}
