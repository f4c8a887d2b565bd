import { openDialog } from "../scripts/dialog";
import { adoptStyles, element, t } from "../scripts/dom";
import css from "./panel.css?inline";
import { qrCode } from "@/kit/controls/qr";
import { shortAddress } from "./short-address";

adoptStyles(css);

/** Fills the screen with a link's QR code, and with a caption and address for the board if given. */
export function showLargeCode(title: string, link: string, board?: [string, string]): void {
  const code = element("div", { class: "qr" }, qrCode(link, t("share.qr")) ?? t("share.tooLong"));
  const options = element("div", { class: "options" });
  if (board) options.append(element("p", { class: "short" }, ...shortAddress(...board)));
  const body = element("div", { class: "share" }, options, element("div", { class: "code" }, code));
  openDialog(title, body).toggleAttribute("data-large", true);
}
