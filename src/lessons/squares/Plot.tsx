import { ticks } from "d3-array";
import { type ReactElement, useLayoutEffect, useMemo, useRef } from "react";
import { wholeField } from "@/solver/input/fields";
import { Button } from "@/kit/controls/Button";
import { isShortcut } from "@/kit/controls/keys";
import { Frame } from "@/kit/frame/Frame";
import { Spoiler } from "@/kit/frame/Spoiler";
import { useFields } from "@/kit/frame/use-field";
import { Download } from "@/match/worker/Download";
import { JobStatus } from "@/kit/worker/JobStatus";
import { useJob } from "@/kit/worker/use-job";
import { Axes } from "./Axes";
import styles from "./Plot.module.css";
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
const TABLE = { game: "subtraction", fields: { set: "squares" }, to: MILLION };

/** Slides the new picture in from where its heaps stood in the old one. */
function glide(layer: HTMLElement, before: View, now: View): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const shift = (100 * (now.from - before.from)) / spanOf(before);
  const scale = spanOf(now) / spanOf(before);
  if (scale > 5 || Math.abs(shift) > 400) return;
  layer.animate(
    { transform: [`translateX(${shift}%) scaleX(${scale})`, "none"] },
    { duration: 350, easing: "ease-out" },
  );
}

/** Grundy values to a million. The worker is started by the first view that needs it. */
export function Plot(): ReactElement {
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
  const height = foot + largest + 0.5;
  const moves: Readonly<Record<string, View>> = {
    ArrowLeft: panned(view, -1),
    ArrowRight: panned(view, 1),
    "+": zoomed(view, -1),
    "=": zoomed(view, -1),
    "-": zoomed(view, 1),
  };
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
          <span className={styles.pair}>
            {mover("left", panned(view, -1))}
            {mover("right", panned(view, 1))}
          </span>
        </>
      }
      menu={<Download table={TABLE} />}
      below={
        <Spoiler label={t("plot.table")}>
          <table className={styles.table}>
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
          </table>
        </Spoiler>
      }
    >
      <Axes
        x={{
          label: t("axis.heap"),
          ticks: ticks(from, from + span, from + span > 99_999 ? 3 : 5).map((heap) => ({
            at: (heap - from) / span,
            text: heap,
          })),
        }}
        y={{
          label: t("axis.value"),
          ticks: ticks(0, largest, Math.min(largest, 5)).map((value) => ({
            at: (foot + value) / height,
            text: value,
          })),
        }}
      >
        <div
          className={styles.window}
          role="application"
          aria-label={t("plot.keys")}
          tabIndex={0}
          data-level={level}
          onClick={({ currentTarget, clientX, shiftKey }) => {
            const { left, width } = currentTarget.getBoundingClientRect();
            if (picture) setView(zoomed(view, shiftKey ? 1 : -1, (clientX - left) / width));
          }}
          onKeyDown={(event) => {
            const to = moves[event.key];
            if (to === undefined || isShortcut(event)) return;
            event.preventDefault();
            setView(to);
          }}
        >
          <div ref={layer} className={styles.layer} aria-hidden="true">
            {picture?.pixels && (
              <canvas
                ref={canvas}
                width={COLUMNS}
                height={largest}
                style={{ height: `${(100 * largest) / height}%` }}
              />
            )}
            <svg viewBox={`0 ${foot - height} ${span} ${height}`} preserveAspectRatio="none">
              <path className={styles.hot} d={picture?.hotDots} />
              <path className={styles.cold} d={picture?.coldDots} />
            </svg>
          </div>
        </div>
        {picture === undefined && job.stage !== "done" && (
          <div className={styles.waiting}>
            <JobStatus job={job} />
          </div>
        )}
      </Axes>
    </Frame>
  );
}
