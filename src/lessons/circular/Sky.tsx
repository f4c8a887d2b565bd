import { type ReactElement, useEffect, useRef, useSyncExternalStore } from "react";
import styles from "./Search.module.css";

interface Props {
  /** The cells to mark, in a square of `side` × `side` read column by column. */
  readonly cells: Uint32Array | undefined;
  readonly side: number;
}

const PIXELS = 1024;
const DARK = "(prefers-color-scheme: dark)";

function onThemeChange(listener: () => void): () => void {
  const theme = matchMedia(DARK);
  theme.addEventListener("change", listener);
  return () => theme.removeEventListener("change", listener);
}

/** Opaque where the dots are. Fifty thousand rectangles, drawn one by one, would hold up the page. */
function stencilOf(cells: Uint32Array, side: number): ImageData {
  const stencil = new ImageData(PIXELS, PIXELS);
  const { data } = stencil;
  const step = PIXELS / side;
  const dot = Math.max(step, side > PIXELS ? 2 : 4);
  const pixelOf = (place: number): number => Math.min(Math.round(place * step), PIXELS - dot);
  for (const cell of cells) {
    const left = pixelOf(Math.floor(cell / side));
    const top = pixelOf(side - 1 - (cell % side));
    for (let y = top; y < top + dot; y++) {
      for (let x = left; x < left + dot; x++) data[4 * (y * PIXELS + x) + 3] = 255;
    }
  }
  return stencil;
}

/** A box of six heaps laid flat, with a dot for each P-position. */
export function Sky({ cells, side }: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const dark = useSyncExternalStore(
    onThemeChange,
    () => matchMedia(DARK).matches,
    () => false,
  );
  useEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.putImageData(stencilOf(cells ?? new Uint32Array(), side), 0, 0);
    pen.globalCompositeOperation = "source-in";
    pen.fillStyle = getComputedStyle(pen.canvas).color;
    pen.fillRect(0, 0, PIXELS, PIXELS);
  }, [cells, side, dark]);
  return <canvas ref={canvas} className={styles.sky} width={PIXELS} height={PIXELS} aria-hidden />;
}
