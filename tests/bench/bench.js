// Measures the built site and prints a table. It is a report, not a test: a miss does not fail it.
// Settings: SITE_DIR and BASE_PATH. Slugs given as arguments limit it to those lessons.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/browser.js";
import { serveSite } from "../../scripts/static-server.js";
import { CPU_SLOWDOWN, LAPTOP, PHONE, SLOW_NETWORK, devicesIn } from "./device.js";
import { layoutShift, secondsToFirstMove } from "./loading.js";
import { cell, machine, table, target } from "./report.js";
import { dragTimes, figureDragTimes, longestTask, moveTimes, tapTimes } from "./response.js";
import { PARTS, budgetKb, weigh } from "./weight.js";

const columnsFor = (budget) => ({
  script: { title: "JavaScript", unit: " kB", digits: 1, atMost: budget.script },
  all: { title: "In all", unit: " kB", digits: 1, atMost: budget.all },
  shift: { title: "Layout shift", digits: 4, under: 0.02 },
  drag: { title: "Drag to paint", unit: " ms", digits: 0, under: 50 },
  move: { title: "Move to paint", unit: " ms", digits: 0, under: 50 },
  choice: { title: "Choice to paint", unit: " ms", digits: 0, under: 50 },
  tap: { title: "Tap to paint", unit: " ms", digits: 0, under: 50 },
  follow: { title: "All has followed", unit: " ms", digits: 0 },
});
const LONGEST_TASK = { unit: " ms", digits: 0, atMost: 50 };
const FIRST_MOVE = { unit: " s", digits: 2, atMost: 3.5 };
const COLD_LOADS = 3;
/** One load gives so few moves that their 95th percentile would be the single slowest. */
const MOVE_LOADS = 2;
/** Parts of figures whose drags count with their lesson's numbers. */
const HANDLES = { "scoring-nim": "#zigzag [role=slider]", sierpinski: "#tetrahedron [data-turn]" };

function percentile(share, values) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

function lessons() {
  const every = PARTS.flatMap((part) => part.lessons);
  const asked = process.argv.slice(2);
  const unknown = asked.find((slug) => !every.includes(slug));
  if (unknown) throw new Error(`“${unknown}” is no lesson. Choose from: ${every.join(", ")}.`);
  return asked.length > 0 ? asked : every;
}

async function measureLesson(onDevice, slug) {
  const on = (device, measure) =>
    onDevice(device, (page) => measure(page, `lessons/${slug}/?read=all`));
  const [drags, moves, choices, taps] = [await on(LAPTOP, dragTimes), [], [], []];
  for (let load = 0; load < MOVE_LOADS; load++) {
    moves.push(...(await on(LAPTOP, moveTimes)));
    const touched = await on(PHONE, tapTimes);
    choices.push(...touched.choices);
    taps.push(...touched.takes);
  }
  if (slug in HANDLES) {
    drags.push(...(await on(LAPTOP, (page, path) => figureDragTimes(page, path, HANDLES[slug]))));
  }
  const slowest = (times, frame) =>
    percentile(
      0.95,
      times.map((time) => time[frame]),
    );
  return {
    ...(await on(LAPTOP, weigh)),
    shift: Math.max(await on(PHONE, layoutShift), await on(LAPTOP, layoutShift)),
    drag: slowest(drags, "paint"),
    move: slowest(moves, "paint"),
    choice: slowest(choices, "paint"),
    tap: slowest(taps, "paint"),
    follow: slowest([...drags, ...moves, ...taps], "follow"),
  };
}

async function measureFirstMove(onDevice) {
  const seconds = [];
  while (seconds.length < COLD_LOADS) {
    const measure = (page) => secondsToFirstMove(page, "lessons/sticks/");
    seconds.push(await onDevice({ ...PHONE, network: SLOW_NETWORK }, measure));
  }
  return percentile(0.5, seconds);
}

const slugs = lessons();
const browser = await chromium.launch(launchOptions());
const site = await serveSite({
  folder: process.env.SITE_DIR || "dist",
  base: process.env.BASE_PATH,
});
try {
  const hardware = machine(browser);
  const onDevice = devicesIn(browser, site.url);
  const rows = [["Lesson", ...Object.values(columnsFor({})).map(({ title }) => title)]];
  for (const slug of slugs) {
    const columns = Object.entries(columnsFor(budgetKb(slug)));
    const targets = ["Target", ...columns.map(([, column]) => target(column))];
    if (!rows.some((row) => row.join() === targets.join())) rows.push(targets);
    const figures = await measureLesson(onDevice, slug);
    rows.push([slug, ...columns.map(([name, column]) => cell(column, figures[name]))]);
    console.error(rows.at(-1).join("  "));
  }
  const task = await onDevice({ ...LAPTOP, slowdown: 1 }, (page) =>
    longestTask(page, "lessons/squares/"),
  );
  const firstMove = await measureFirstMove(onDevice);

  console.log(`
${table(rows)}

Weights are gzipped, with the lesson unfolded and scrolled to its end. Layout shift is the worse of
a phone and a laptop. Times are the 95th percentile: to the frame that shows the number or the
sticks, and to the next, in which prose and figures have followed; a dash means that the lesson has no such control.

First move of sticks: ${cell(FIRST_MOVE, firstMove)} (target ${target(FIRST_MOVE)}; median of ${COLD_LOADS} cold loads at \
${SLOW_NETWORK.kbitPerSecond} kbit/s and ${SLOW_NETWORK.latencyMs} ms).

Longest task on the main thread while the tables of squares are computed and drawn, at full speed: \
${cell(LONGEST_TASK, task)} (target ${target(LONGEST_TASK)}).

Otherwise the CPU is slowed ${CPU_SLOWDOWN}×, on ${hardware}.`);
} finally {
  await browser.close();
  await site.close();
}
