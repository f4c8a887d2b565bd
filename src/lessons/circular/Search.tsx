import type { ReactElement } from "react";
import { cellsIn, heapsIn } from "@/solver/dense/cells";
import { choiceField, wholeField } from "@/solver/input/fields";
import { Slider } from "@/kit/controls/Slider";
import { Switch } from "@/kit/controls/Switch";
import { Frame } from "@/kit/frame/Frame";
import { useField } from "@/kit/frame/use-field";
import { Beside, Stack } from "@/kit/layout/layout";
import { Plot } from "@/kit/plot/Plot";
import { Label } from "@/kit/plot/layers";
import { RingPicture } from "@/games/families/ring/RingPicture";
import { JobStatus } from "@/kit/worker/JobStatus";
import { useJob } from "@/kit/worker/use-job";
import { useSeen } from "@/kit/worker/use-seen";
import styles from "./Search.module.css";
import { Sky } from "./Sky";
import { circularWorker } from "./circular-worker";
import { useText } from "./text";

const HEAPS = 6;
const WIDTHS = ["2", "3"] as const;
const HEIGHTS = ["3", "7", "15"] as const;
/** The slider runs through the P-positions in this many steps, however many there are. */
const ALONG = { least: 0, most: 200 };

/** By spaces, since a comma separates heaps, and in some languages begins the decimals. */
const grouped = (count: number): string => count.toLocaleString("en").replaceAll(",", "\u00a0");
const optionsOf = <T extends string>(values: readonly T[]): { value: T; label: T }[] =>
  values.map((value) => ({ value, label: value }));

/** Every P-position of a ring of six, sieved on the reader's device. */
export function Search(): ReactElement {
  const t = useText();
  const [k, setK] = useField("k", choiceField(WIDTHS), "2", "setting");
  const [most, setMost] = useField("most", choiceField(HEIGHTS), "7", "setting");
  const [along, setAlong] = useField("along", wholeField(ALONG.least, ALONG.most), 120);
  const corner = new Array<number>(HEAPS).fill(Number(most));
  const job = useJob(circularWorker, "losses", useSeen() ? { corner, k: Number(k) } : undefined);

  const losses = job.stage === "done" ? job.result : undefined;
  const side = cellsIn(corner.slice(HEAPS / 2));
  const cell = losses?.[Math.round((along / ALONG.most) * (losses.length - 1))];
  const heaps = heapsIn(corner, cell ?? 0);
  const domain = [-0.5, side - 0.5] as const;
  const cells = grouped(cellsIn(corner));

  return (
    <Frame
      goal={t.rich("search.goal")}
      controls={
        <>
          <Switch label={t("search.k")} options={optionsOf(WIDTHS)} value={k} onChange={setK} />
          <Switch
            label={t("search.most")}
            options={optionsOf(HEIGHTS)}
            value={most}
            onChange={setMost}
          />
        </>
      }
      status={
        losses
          ? t.rich("search.found", { k, most, count: grouped(losses.length), cells })
          : t("search.waiting", { cells })
      }
    >
      <Beside widths={["30rem", "15rem"]}>
        <Plot
          label={t("search.sky")}
          x={{ domain, label: t("search.across") }}
          y={{ domain, label: t("search.up") }}
          width="min(30rem, 78cqw)"
          controls
        >
          <Sky cells={losses} side={side} />
          {cell !== undefined && (
            <Label at={[Math.floor(cell / side), cell % side]} outline="current" pad={1} />
          )}
          <div className={styles.job}>
            <JobStatus job={job} />
          </div>
        </Plot>
        <Stack className={styles.sample} width="20rem">
          <RingPicture heaps={heaps} width="15rem" />
          <Slider
            label={t("search.along")}
            range={ALONG}
            value={along}
            text={heaps.join(", ")}
            onChange={setAlong}
          />
        </Stack>
      </Beside>
    </Frame>
  );
}
