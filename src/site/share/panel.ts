import { isDiscovering } from "@/state/query-string";
import { adoptStyles, element, t } from "../scripts/dom";
import { openDialog } from "../scripts/dialog";
import { linkTo } from "../scripts/links";
import { copyField } from "./copy-field";
import css from "./panel.css?inline";
import { qrCode } from "@/kit/controls/qr";
import { iframeCode, subjectOf } from "./subject";
import { shortAddress } from "./short-address";

adoptStyles(css);

function checkbox(label: string, checked: boolean): [HTMLElement, HTMLInputElement] {
  const box = element("input", { type: "checkbox" });
  box.checked = checked;
  return [element("label", { class: "check" }, box, label), box];
}

/** The one panel for sharing a section or a figure: link, QR code, short address and iframe code. */
export function openSharePanel(id: string): void {
  const { title, short, figures } = subjectOf(id);
  const [stateLine, withState] = checkbox(t("share.withState"), true);
  const [discoverLine, discover] = checkbox(t("share.discover"), isDiscovering());
  const link = copyField(t("link"), t("share.copyLink"));
  const embed = copyField(t("share.iframe"), t("share.copyCode"));
  const figureChoice = element(
    "select",
    { class: "text-box" },
    ...figures.map((figure) =>
      element("option", {}, figure.getAttribute("aria-label") ?? figure.id),
    ),
  );
  const code = element("div", { class: "qr" });
  const enlarge = element("button", { type: "button", class: "button" }, t("share.enlarge"));
  const board = element("p", { class: "short" });

  const update = (): void => {
    link.box.value = linkTo(id, withState.checked, discover.checked);
    const picture = qrCode(link.box.value, t("share.qr"));
    code.replaceChildren(picture ?? element("p", {}, t("share.tooLong")));
    enlarge.hidden = picture === undefined;
    const address = `${short ?? ""}${discover.checked ? "?spoilers=off" : ""}`;
    board.replaceChildren(...shortAddress(t("share.short"), address));
    const figure = figures[figureChoice.selectedIndex];
    if (figure) embed.box.value = iframeCode(figure, withState.checked, discover.checked);
  };

  const options = element("div", { class: "options" }, stateLine, discoverLine, link.root);
  if (short) options.append(board);
  if (figures.length > 1) options.append(element("label", {}, t("share.figure"), figureChoice));
  if (figures.length > 0) options.append(embed.root);
  const body = element(
    "div",
    { class: "share" },
    options,
    element("div", { class: "code" }, code, enlarge),
  );

  body.addEventListener("change", update);
  update();
  const dialog = openDialog(t("share.title", { title }), body);
  enlarge.addEventListener("click", () => {
    const large = dialog.toggleAttribute("data-large");
    enlarge.textContent = t(large ? "share.shrink" : "share.enlarge");
  });
}
