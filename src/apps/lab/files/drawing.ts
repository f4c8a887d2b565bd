/** A picture as a file of its own, in the book's colours for paper. */
import { range } from "d3-array";
import { scaleLinear } from "d3-scale";
import { ABSENT, DRAWN } from "@/solver/lab/worth";
import { crosses, rules } from "@/kit/plot/shapes";
import { LARGEST_NUMBERED, LARGEST_RINGED } from "../picture/plane-sizes";
import { type Sheet, type Spot, shading } from "../picture/use-spots";

export interface Caption {
  readonly title: string;
  readonly rule: string;
  readonly ending: string;
  readonly key: Readonly<Record<"losing" | "winning" | "valued" | "drawn" | "wrong", string>>;
}

const COLOURS = {
  lose: "#1d5fa8",
  win: "#a8480f",
  ring: "#c9814f",
  shade: "#c49a5c",
  alarm: "#a3242c",
  ink: "#22201c",
  muted: "#676156",
  line: "#e4dfd3",
};
const PITCH = 36;
const MARGIN = 28;
const AXIS = 40;
const LINE = 24;
const STRIP_WIDTH = 20;
const WIDEST_MAP = 960;
const NARROWEST = 560;
/** Generous, as the file cannot know which font it will be shown in. */
const LETTER_WIDTH = 9;

const escaped = (text: string): string =>
  text
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");

function label(x: number, y: number, text: string | number, fill = COLOURS.muted): string {
  return `<text x="${x}" y="${y + 5}" fill="${fill}">${escaped(String(text))}</text>`;
}

function square(x: number, y: number, pitch: number, fill: string, opacity = 1): string {
  const side = pitch > 20 ? pitch - 4 : pitch - 1;
  return `<rect x="${x - side / 2}" y="${y - side / 2}" width="${side}" height="${side}" rx="${side / 8}" fill="${fill}" opacity="${opacity.toFixed(2)}"/>`;
}

function ring(x: number, y: number, pitch: number): string {
  return `<circle cx="${x}" cy="${y}" r="${pitch / 2 - 2.5}" fill="none" stroke="${COLOURS.ring}" stroke-width="1.5"/>`;
}

function cross(x: number, y: number, arm: number): string {
  const path = `d="${crosses([[x, y]], arm)}" stroke-linecap="round"`;
  return `<path ${path} stroke="#fff" stroke-width="${arm * 1.2}"/><path ${path} stroke="${COLOURS.alarm}" stroke-width="${arm * 0.6}"/>`;
}

const shaded = (x: number, y: number, pitch: number, share: number): string =>
  square(x, y, pitch, COLOURS.shade, 0.1 + 0.5 * share);

function wrapped(text: string, width: number): string[] {
  const most = Math.floor(width / LETTER_WIDTH);
  const lines = new RegExp(`\\S(?:.{0,${most - 1}}(?= |$)|.{${most - 1}})`, "gu");
  return text.replace(/\s+/g, " ").match(lines) ?? [];
}

/** The marks follow the screen's: a large map has no rings or numbers to blur its losing positions. */
export function svgOf(
  { names, quantity, to }: Sheet,
  spots: readonly Spot[],
  fold: number | undefined,
  { title, rule, ending, key }: Caption,
): string {
  const isLine = names.length === 1;
  const valued = quantity === "grundy";
  const numbered = isLine || (valued && to <= LARGEST_NUMBERED);
  const ringed = !valued && (isLine || to <= LARGEST_RINGED);
  const across = isLine ? Math.min(fold ?? STRIP_WIDTH, to + 1) : to + 1;
  const down = Math.ceil(spots.length / across);
  const pitch = numbered ? PITCH : Math.min(PITCH, Math.floor(WIDEST_MAP / across));
  const width = Math.max(NARROWEST, across * pitch + 2 * (MARGIN + AXIS));
  const parts: string[] = [];
  let top = MARGIN;

  function write(text: string, style = "", indent = 0): void {
    for (const line of wrapped(text, width - 2 * MARGIN - indent)) {
      parts.push(
        `<text x="${MARGIN + indent}" y="${top + 17}" text-anchor="start" font-size="16" fill="${COLOURS.ink}" ${style}>${escaped(line)}</text>`,
      );
      top += LINE;
    }
  }
  function explain(mark: (x: number, y: number) => string, text: string): void {
    parts.push(mark(MARGIN + 9, top + LINE / 2));
    write(text, "", 28);
  }

  const slice = names.slice(2).map((name, at) => `${name} = ${spots[0]?.heaps[at + 2] ?? 0}`);
  write([title, ...slice].join(", "), 'font-weight="700"');
  write(`${rule} ${ending}`);
  top += LINE + 12;

  const [left, right, bottom] = [MARGIN + AXIS, MARGIN + AXIS + across * pitch, top + down * pitch];
  const xOf = scaleLinear([-0.5, across - 0.5], [left, right]);
  const yOf = scaleLinear([-0.5, down - 0.5], isLine ? [top, bottom] : [bottom, top]);
  if (isLine) {
    parts.push(
      ...range(down).map((row) => label(MARGIN + 16, yOf(row), row * across)),
      ...range(across).map((column) => label(xOf(column), top - 14, `+${column}`)),
    );
  } else {
    const ticks = xOf.ticks(numbered || ringed ? across : 12);
    const grid = rules(ticks.map(xOf), ticks.map(yOf), [left, top, right - left, bottom - top]);
    if (!ringed && !numbered) parts.push(`<path d="${grid}" stroke="${COLOURS.line}"/>`);
    parts.push(
      ...ticks.map((at) => label(MARGIN + 20, yOf(at), at)),
      ...ticks.map((at) => label(xOf(at), bottom + 14, at)),
      label(xOf(across) + 16, bottom + 14, "a", COLOURS.ink),
      label(MARGIN + 20, top - 18, "b", COLOURS.ink),
    );
  }

  const shade = shading(spots);
  for (const { heaps, worth = ABSENT, wrong } of spots) {
    const [first = 0, second = 0] = heaps;
    if (worth === ABSENT) continue;
    const [x, y] = [xOf(first % across), yOf(isLine ? Math.floor(first / across) : second)];
    if (worth === 0) parts.push(square(x, y, pitch, COLOURS.lose));
    else if (worth === DRAWN) parts.push(shaded(x, y, pitch, 0.7));
    else if (valued) parts.push(shaded(x, y, pitch, shade(worth)));
    else if (ringed) parts.push(ring(x, y, pitch));
    const ink = worth === 0 ? "#fff" : ringed ? COLOURS.win : COLOURS.ink;
    if (numbered) parts.push(label(x, y, valued ? worth : first, ink));
    if (wrong) parts.push(numbered ? cross(x + 13, y - 13, 4) : cross(x, y, pitch / 5));
  }

  top = bottom + (isLine ? 16 : 40);
  explain((x, y) => square(x, y, 18, COLOURS.lose), key.losing);
  if (ringed) explain((x, y) => ring(x, y, 22), key.winning);
  if (valued) explain((x, y) => shaded(x, y, 18, 0.7), key.valued);
  if (spots.some(({ worth }) => worth === DRAWN))
    explain((x, y) => shaded(x, y, 18, 0.7), key.drawn);
  if (spots.some(({ wrong }) => wrong)) explain((x, y) => cross(x, y, 5), key.wrong);

  const height = top + MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="'Source Sans 3', Arial, sans-serif" font-size="14" text-anchor="middle">`,
    `<title>${escaped(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...parts,
    "</svg>\n",
  ].join("\n");
}

/** A canvas on a phone may be no larger. */
const MOST_PIXELS = 4096 ** 2;
const LONGEST_SIDE = 32_000;

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  // The page's policy allows pictures from data: addresses, and not from blobs.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { width, height } = image;
  const fitting = Math.sqrt(MOST_PIXELS / (width * height));
  const scale = Math.min(2, fitting, LONGEST_SIDE / Math.max(width, height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.floor(width * scale),
    height: Math.floor(height * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The canvas is too large")))),
  );
}
