import { copyText } from "@/kit/controls/clipboard";
import { element, t } from "../scripts/dom";

export interface CopyField {
  readonly root: HTMLElement;
  readonly box: HTMLInputElement;
}

/** A labelled box of text with a Copy button. With no clipboard, the button selects the text. */
export function copyField(label: string, action: string): CopyField {
  const box = element("input", { class: "text-box", readonly: "" });
  const status = element("span", { role: "status" });
  const button = element("button", { type: "button", class: "button" }, action);
  box.addEventListener("focus", () => box.select());
  button.addEventListener("click", () => {
    // Safari does not focus a pressed button, and "Copied" would outlast the text that it speaks of.
    button.focus();
    void copyText(box.value).then((copied) => {
      if (!copied) box.focus();
      status.textContent = t(copied ? "copiedShort" : "copyByHand");
    });
  });
  for (const part of [box, button]) part.addEventListener("blur", () => (status.textContent = ""));
  const root = element(
    "div",
    { class: "copy-field" },
    element("label", {}, label, box),
    button,
    status,
  );
  return { root, box };
}
