/** A picture as a file of its own, in the book's colours for paper. It holds only numbers and heap names. */
import type { Sheet } from "@/solver/lab/survey-text";
import { ABSENT, DRAWN } from "@/solver/lab/worth";
import { type Spot, shading } from "./use-spots";

const COLOURS = {
  lose: "#1d5fa8",
  win: "#a8480f",
  ring: "#c9814f",
  shade: "#c49a5c",
  alarm: "#a3242c",
  ink: "#22201c",
  muted: "#676156",
};
const PITCH = 32;
const MARGIN = 56;
const STRIP_WIDTH = 25;

function label(x: number, y: number, text: string | number, fill = COLOURS.muted): string {
  return `<text x="${x}" y="${y + 5}" fill="${fill}">${text}</text>`;
}

export function svgOf(
  { names, quantity, to }: Sheet,
  spots: readonly Spot[],
  fold?: number,
): string {
  const isLine = names.length === 1;
  const across = isLine ? Math.min(fold ?? STRIP_WIDTH, to + 1) : to + 1;
  const down = Math.ceil(spots.length / across);
  const centre = (step: number): number => MARGIN + (step + 0.5) * PITCH;
  const shade = shading(spots);

  const marks = spots.map(({ heaps: [first = 0, second = 0], worth = ABSENT, wrong }) => {
    if (worth === ABSENT) return "";
    const x = centre(first % across);
    const y = centre(isLine ? Math.floor(first / across) : to - second);
    const square = `<rect x="${x - 14}" y="${y - 14}" width="28" height="28" rx="3"`;
    const shaded = quantity === "grundy" || worth === DRAWN;
    const darkness = (0.08 + 0.5 * (worth === DRAWN ? 0.7 : shade(worth))).toFixed(2);
    const [shape, ink] =
      worth === 0
        ? [`${square} fill="${COLOURS.lose}"/>`, "#fff"]
        : shaded
          ? [`${square} fill="${COLOURS.shade}" opacity="${darkness}"/>`, COLOURS.ink]
          : [
              `<circle cx="${x}" cy="${y}" r="13" fill="none" stroke="${COLOURS.ring}"/>`,
              COLOURS.win,
            ];
    const text = quantity === "grundy" ? worth : isLine ? first : undefined;
    const cross = `<circle cx="${x + 10}" cy="${y - 10}" r="6" fill="#fff"/><path d="M${x + 6} ${y - 14}l8 8m0-8l-8 8" stroke="${COLOURS.alarm}" stroke-width="2.5"/>`;
    return shape + (text === undefined ? "" : label(x, y, text, ink)) + (wrong ? cross : "");
  });

  const steps = (count: number): number[] => Array.from({ length: count }, (_, step) => step);
  const axes = steps(down).map((row) =>
    label(MARGIN - 18, centre(row), isLine ? row * across : to - row),
  );
  if (!isLine) {
    const slice = names
      .slice(2)
      .map((name, index) => `${name} = ${spots[0]?.heaps[index + 2] ?? 0}`);
    axes.push(
      ...steps(across).map((column) => label(centre(column), centre(down) - 4, column)),
      label(centre(across), centre(down) - 4, "a"),
      label(MARGIN - 18, MARGIN - 14, "b"),
      label(MARGIN + (across * PITCH) / 2, MARGIN - 28, slice.join(", ")),
    );
  }
  const [width, height] = [across, down].map((count) => count * PITCH + 2 * MARGIN) as [
    number,
    number,
  ];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="'Source Sans 3', sans-serif" font-size="14" text-anchor="middle">`,
    `<rect width="${width}" height="${height}" fill="#fff"/>`,
    ...marks,
    ...axes,
    "</svg>\n",
  ].join("\n");
}

/** A canvas on a phone may be no larger. */
const LONGEST_SIDE = 4096;

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  // The page's policy allows pictures from data: addresses, and not from blobs.
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(2, LONGEST_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
