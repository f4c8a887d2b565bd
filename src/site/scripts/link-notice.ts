import { LINK_VERSION } from "@/state/query-string";
import { $rejected, $state } from "@/state/state";
import { explain } from "@/text/explain";
import { all, element, t } from "./dom";
import { focusNear } from "./focus";

/** Tells the reader which values of the link they opened could not be used, and why. */
export function reportBadLink(): void {
  const [notice] = all("[data-link-notice]");
  if (notice === undefined) return;
  const fromLater = Number($state.get().get("v")) > LINK_VERSION;

  $rejected.subscribe((rejected) => {
    const messages = [...rejected].map(([key, refusal]) =>
      t("badLink", { key, reason: explain(refusal) }),
    );
    if (fromLater) messages.push(t("laterLink"));
    if (messages.length === 0) return;
    notice.hidden = false;
    notice
      .querySelector("[data-messages]")
      ?.replaceChildren(
        element("div", { role: "alert" }, ...messages.map((text) => element("p", {}, text))),
      );
  });
  notice.querySelector("button")?.addEventListener("click", () => {
    notice.hidden = true;
    const place = document.getElementById(location.hash.slice(1));
    if (place && !place.hasAttribute("tabindex")) place.tabIndex = -1;
    focusNear(place);
  });
}
