import { type ReactElement, useLayoutEffect, useMemo, useRef } from "react";
import { wholeField } from "@/solver/input/fields";
import { Button } from "@/kit/controls/Button";
import { Frame } from "@/kit/frame/Frame";
import { Spoiler } from "@/kit/frame/Spoiler";
import { useFields } from "@/kit/frame/use-field";
import { Download } from "@/match/worker/Download";
import { JobStatus } from "@/kit/worker/JobStatus";
import { useJob } from "@/kit/worker/use-job";
import { Box } from "@/kit/layout/Box";
import { Table } from "@/kit/layout/Table";
import { Cluster, Stack } from "@/kit/layout/layout";
import { Plot } from "@/kit/plot/Plot";
import { Dots } from "@/kit/plot/marks";
import { reducedMotion } from "@/kit/steps/reduced-motion";
import styles from "./Values.module.css";
import { MILLION, NEAR, NEAR_VALUES } from "./game";
import { COLUMNS, pictureOf } from "./picture";
import { squaresWorker } from "./squares-worker";
import { useText } from "./text";
import { SPANS, type View, panned, spanOf, within, zoomed } from "./view";

const WIDEST = SPANS.length - 1;
const FIELDS = {
  from: { field: wholeField(0, MILLION), initial: 0 },
  level: { field: wholeField(0, WIDEST), initial: SPANS.indexOf(NEAR) },
};
const ARROWS: Readonly<Record<string, string>> = { left: "←", right: "→" };
/** The closest views have room for larger dots. */
const DOTS = ["1.4cqw", "0.7cqw"];
const TABLE = { game: "subtraction", fields: { set: "squares" }, to: MILLION };

/** Slides the new picture in from where its heaps stood in the old one. */
function glide(layer: HTMLElement, before: View, now: View): void {
  if (reducedMotion()) return;
  const shift = (100 * (now.from - before.from)) / spanOf(before);
  const scale = spanOf(now) / spanOf(before);
  if (scale > 5 || Math.abs(shift) > 400) return;
  layer.animate(
    { transform: [`translateX(${shift}%) scaleX(${scale})`, "none"] },
    { duration: 350, easing: "ease-out" },
  );
}

/** Grundy values to a million. The worker is started by the first view that needs it. */
export function Values(): ReactElement {
  const t = useText();
  const [linked, setView] = useFields<View>(FIELDS);
  const view = within(linked);
  const { from, level } = view;
  const span = spanOf(view);
  const far = from + span > NEAR;
  const job = useJob(squaresWorker, "table", far ? { to: MILLION } : undefined);
  const table = job.stage === "done" ? job.result : undefined;
  const picture = useMemo(() => {
    if (!far) return pictureOf(NEAR_VALUES, from, span);
    return table && (span === MILLION ? table.whole : pictureOf(table.values, from, span));
  }, [far, table, from, span]);

  const canvas = useRef<HTMLCanvasElement>(null);
  const layer = useRef<HTMLDivElement>(null);
  const drawn = useRef(view);
  useLayoutEffect(() => {
    if (picture === undefined) return;
    const context = canvas.current?.getContext("2d");
    if (picture.pixels) context?.putImageData(new ImageData(picture.pixels, COLUMNS), 0, 0);
    if (layer.current) glide(layer.current, drawn.current, { from, level });
    drawn.current = { from, level };
  }, [picture, from, level]);

  // Value 0 keeps a strip of its own at the foot, however thin the other rows become.
  const largest = picture?.largest ?? 0;
  const foot = Math.max(0.5, largest / 40);
  const zoom = (levels: number) => () => setView(zoomed(view, levels));
  const mover = (name: "in" | "out" | "left" | "right" | "all", to: View): ReactElement => (
    <Button
      kind={name === "out" ? "primary" : "plain"}
      aria-label={t(`plot.${name}`)}
      inactive={to.from === from && to.level === level}
      onClick={() => setView(to)}
    >
      {ARROWS[name] ?? t(`plot.${name}`)}
    </Button>
  );

  return (
    <Frame
      goal={t.rich("plot.goal")}
      status={
        picture
          ? t.rich("plot.status", { from, to: picture.to, cold: picture.cold, largest })
          : t("plot.waiting", { from, to: from + span })
      }
      actions={
        <>
          {mover("out", zoomed(view, 1))}
          {mover("in", zoomed(view, -1))}
          {mover("all", { from: 0, level: WIDEST })}
          <Cluster nowrap gap={1}>
            {mover("left", panned(view, -1))}
            {mover("right", panned(view, 1))}
          </Cluster>
        </>
      }
      menu={<Download table={TABLE} />}
      below={
        <Spoiler label={t("plot.table")}>
          <Table rules="rows" size="s" width="30rem">
            <thead>
              <tr>
                <th scope="col">{t("plot.heaps")}</th>
                <th scope="col">{t("series.cold")}</th>
                <th scope="col">{t("series.largest")}</th>
              </tr>
            </thead>
            <tbody>
              {picture?.bands.map((band) => (
                <tr key={band.from}>
                  <th scope="row">{t("range", { from: band.from, to: band.to })}</th>
                  <td>{band.cold}</td>
                  <td>{band.largest}</td>
                </tr>
              ))}
            </tbody>
          </Table>
        </Spoiler>
      }
    >
      <Stack className={styles.stage}>
        <Plot
          className={styles.plot}
          label={t("plot.keys")}
          x={{
            domain: [from, from + span],
            label: t("axis.heap"),
            ticks: from + span > 99_999 ? 3 : 5,
          }}
          y={{
            domain: [-foot, largest + 0.5],
            label: t("axis.value"),
            ticks: picture ? 5 : [],
            grid: true,
          }}
          height="clamp(14rem, 40cqw, 21rem)"
          keys={{
            left: () => setView(panned(view, -1)),
            right: () => setView(panned(view, 1)),
            other: { "+": zoom(-1), "=": zoom(-1), "-": zoom(1) },
          }}
        >
          <Box
            className={styles.window}
            vars={{ dot: DOTS[level] ?? "0.45cqw" }}
            data-zooms={level > 0 || undefined}
            onClick={({ currentTarget, clientX, shiftKey }) => {
              const { left, width } = currentTarget.getBoundingClientRect();
              if (picture) setView(zoomed(view, shiftKey ? 1 : -1, (clientX - left) / width));
            }}
          >
            <div ref={layer} className={styles.layer} aria-hidden="true">
              {picture?.pixels && (
                <canvas
                  ref={canvas}
                  width={COLUMNS}
                  height={largest}
                  style={{ height: `${(100 * largest) / (foot + largest + 0.5)}%` }}
                />
              )}
              <Dots points={picture?.hotDots ?? []} stroke="muted" />
              <Dots points={picture?.coldDots ?? []} stroke="lose" square />
            </div>
          </Box>
        </Plot>
        {picture === undefined && <JobStatus job={job} />}
      </Stack>
    </Frame>
  );
}
