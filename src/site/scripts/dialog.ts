import css from "./dialog.css?inline";
import { adoptStyles, element, t } from "./dom";
import { focusNear } from "./focus";

adoptStyles(css);

/**
 * A modal dialog. Escape, its Close button and a click outside all remove it. Close it with a
 * value if the reader is going elsewhere; otherwise the focus returns to where it was.
 */
export function openDialog(title: string, body: HTMLElement): HTMLDialogElement {
  const opener = document.activeElement;
  const close = element(
    "button",
    { type: "button", class: "button", "data-kind": "quiet" },
    t("close"),
  );
  const dialog = element(
    "dialog",
    { class: "dialog screen-only", "aria-label": title },
    element("div", {}, element("div", { class: "head" }, element("p", {}, title), close), body),
  );
  close.addEventListener("click", () => dialog.close());
  dialog.addEventListener("pointerdown", ({ target }) => {
    if (target === dialog && !dialog.hasAttribute("data-large")) dialog.close();
  });
  dialog.addEventListener("close", () => {
    dialog.remove();
    // A link that was followed has moved the reader on, and a mouse may never have focused the opener.
    const stays = dialog.returnValue === "" && opener !== document.body;
    if (stays && document.activeElement === document.body) focusNear(opener);
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
