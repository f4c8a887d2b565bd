import { element, t } from "../scripts/dom";
import { copyField } from "../share/copy-field";
import { showLargeCode } from "../share/large-code";
import { qrCode } from "@/kit/controls/qr";
import { teachWords } from "./words";
import { shortAddress } from "../share/short-address";

interface ClassLink {
  readonly title: string;
  readonly link: string;
  /** The same place in as few characters as possible. */
  readonly short: string;
}

/** A class link in each form that can be handed out. */
export function linkCard({ title, link, short }: ClassLink): HTMLElement {
  const words = teachWords();
  const field = copyField(words("form.link"), t("share.copyLink"));
  field.box.value = link;
  const enlarge = element("button", { type: "button", class: "button" }, t("share.enlarge"));
  enlarge.addEventListener("click", () => showLargeCode(title, link, [words("board"), short]));
  return element(
    "div",
    { class: "share" },
    field.root,
    element("p", { class: "short" }, ...shortAddress(words("board"), short)),
    element(
      "div",
      { class: "code" },
      element("div", { class: "qr" }, qrCode(link, t("share.qr")) ?? t("share.tooLong")),
      enlarge,
      element("a", { href: link, target: "_blank" }, words("form.open")),
    ),
  );
}
