import { LONGEST_QUERY } from "@/state/query-string";
import { copyText } from "@/kit/controls/clipboard";
import { element, t } from "./dom";
import { linkTo } from "./links";
import { toast } from "./toast";

/** Copies a link and says so; failing that, offers it in a selected field. */
export async function offerLink(
  link: string,
  copied: string,
  ...extras: HTMLElement[]
): Promise<void> {
  if (link.length > LONGEST_QUERY) {
    toast(t("linkTooLong", { most: LONGEST_QUERY }));
    return;
  }
  if (await copyText(link)) {
    toast(copied, ...extras);
    return;
  }
  const box = element("input", {
    class: "text-box",
    readonly: "",
    value: link,
    "aria-label": t("link"),
  });
  toast(t("copyByHand"), box, ...extras);
  box.focus();
  box.select();
}

/** Copies the link to a section or a figure, and offers the other ways to share it. */
export function copyLink(id: string): Promise<void> {
  const more = element(
    "button",
    { type: "button", class: "button", "data-action": "share", "data-target": id },
    t("share.more"),
  );
  return offerLink(linkTo(id), t("copied"), more);
}
