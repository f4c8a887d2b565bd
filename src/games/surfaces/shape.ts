/** The geometry of a drawn surface. Lobe `at` is centred on (`at` × PITCH, 0). */
import { range } from "d3-array";
import type { Form, Spot } from "@/solver/games/surfaces/forms";

export const PITCH = 64;
/** From the centre of an outer lobe to the edge of the picture. */
export const MARGIN = 40;
export const CROSSCAP = { y: -4, r: 13 };

const LOBE = 34;
const FILLET = 12;
const HOLE = { x: 12, y: 9 };
/** The height of a fillet's centre, which touches two lobes. */
const FILLET_Y = Math.sqrt((LOBE + FILLET) ** 2 - (PITCH / 2) ** 2);

/** The cross-sections of a handle and of a waist, seen almost edge on. */
export const SECTIONS = {
  handle: { x: 0, y: -(LOBE + HOLE.y) / 2, rx: 4.5, ry: (LOBE - HOLE.y) / 2 },
  waist: { x: PITCH / 2, y: 0, rx: 6, ry: FILLET_Y - FILLET },
};

const brief = (value: number): number => Math.round(value * 10) / 10;

function lobesOf({ handles, crosscaps }: Form): number {
  return Math.max(1, handles + crosscaps);
}

export function widthOf(form: Form): number {
  return (lobesOf(form) - 1) * PITCH + 2 * MARGIN;
}

/** The outline of a form and of its holes, moved `inset` into the solid. Fill it even-odd. */
export function contour(form: Form, inset: number): string {
  const last = lobesOf(form) - 1;
  const [lobe, fillet] = [brief(LOBE - inset), brief(FILLET + inset)];
  const [x, y] = [PITCH / 2, FILLET_Y].map((far) => (far * lobe) / (LOBE + FILLET)) as [
    number,
    number,
  ];
  // Along the top when `way` is 1, and back along the bottom when it is −1.
  const side = (way: number): string => {
    const to = (at: number, dx: number, dy: number): string =>
      `${brief((way > 0 ? at : last - at) * PITCH + way * dx)} ${brief(-way * dy)}`;
    const convex = `A${lobe} ${lobe} 0 0 1 `;
    const waists = range(last).map(
      (at) => `${convex}${to(at, x, y)}A${fillet} ${fillet} 0 0 0 ${to(at + 1, -x, y)}`,
    );
    return `${waists.join("")}${convex}${to(last, lobe, 0)}`;
  };
  const [rx, ry] = [brief(HOLE.x + inset), brief(HOLE.y + inset)];
  const holes = range(form.handles).map(
    (at) =>
      `M${brief(at * PITCH - rx)} 0a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0${-2 * rx} 0`,
  );
  return `M${-lobe} 0${side(1)}${side(-1)}${holes.join("")}`;
}

/** A loop, as the part in view and the part that runs behind. */
export function curveOf(form: Form, { on, at }: Spot): { front: string; back?: string } {
  const [left, { y, r }] = [at * PITCH, CROSSCAP];
  if (on === "crosscap") {
    return { front: `M${left - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0${-2 * r} 0` };
  }
  if (on === "every") {
    const span = (form.crosscaps - 1) * PITCH + 2 * r;
    const between = range(form.crosscaps - 1).map(
      (gap) => `M${left + gap * PITCH + r} ${y}h${PITCH - 2 * r}`,
    );
    return {
      front: `M${left - r} ${y}a10 10 0 0 0 0 20h${span}a10 10 0 0 0 0-20${between.join("")}`,
    };
  }
  const { x, y: middle, rx, ry } = SECTIONS[on];
  const half = (sweep: number): string =>
    `M${left + x} ${brief(middle - ry)}a${rx} ${brief(ry)} 0 0 ${sweep} 0 ${brief(2 * ry)}`;
  return { front: half(1), back: half(0) };
}

/** The part of the picture that picks a loop, in percentages. */
export function targetOf(form: Form, { on, at }: Spot): Record<string, string> {
  const share = (length: number): string => `${(100 * length) / widthOf(form)}%`;
  const centre = MARGIN + at * PITCH + (on === "waist" ? PITCH / 2 : 0);
  const overEvery = form.crosscaps > 1 && at >= form.handles;
  const lobes = on === "every" ? form.crosscaps : 1;
  return {
    left: share(centre - PITCH / 4),
    width: share((lobes - 0.5) * PITCH),
    top: on === "every" ? "60%" : "0",
    bottom: overEvery && on !== "every" ? "40%" : "0",
  };
}
