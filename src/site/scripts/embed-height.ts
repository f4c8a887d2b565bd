import { tellHost } from "./embed-messages";
import { type Room, fitFrame } from "./fit";

/** On a phone a figure reflows, and is scaled only so far that its labels can still be read. */
const SCALES = { phone: { least: 0.85, most: 1 }, wide: { least: 0.75, most: 1.5 } };

/** Tells the host the height that the figure needs. Until it is given that, it fits what it has. */
export function fitEmbed(stage: HTMLElement, figure: HTMLElement): void {
  const room = (): Room => ({ width: stage.clientWidth, height: stage.clientHeight });
  const frameNow = (): HTMLElement | null => figure.querySelector("[data-frame]");

  let reported = 0;
  const report = (): void => {
    const { style } = frameNow() ?? figure;
    const { cssText } = style;
    style.zoom = style.width = "";
    const around = innerHeight - stage.clientHeight;
    const parts = [...stage.children].map((part) => part.getBoundingClientRect().height);
    const height = Math.ceil(parts.reduce((sum, part) => sum + part, around));
    style.cssText = cssText;
    if (height !== reported && innerWidth > 0) {
      tellHost(figure, { type: "height", height: (reported = height) });
    }
  };

  report();
  const frame = frameNow();
  const scales = matchMedia("(max-width: 28rem)").matches ? SCALES.phone : SCALES.wide;
  let unfit = frame && fitFrame(frame, room, scales);
  addEventListener("resize", () => {
    if (Math.abs(innerHeight - reported) <= 1) {
      unfit?.();
      unfit = null;
    }
    report();
  });
  const growth = new ResizeObserver(() => requestAnimationFrame(report));
  for (const part of stage.children) growth.observe(part);
}
