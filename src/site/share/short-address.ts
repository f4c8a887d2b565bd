import { element } from "../scripts/dom";

/** An address to copy from a blackboard. A long one breaks between its parts. */
export function shortAddress(label: string, address: string): (Node | string)[] {
  const parts = address.split(/(?=[/?])/).flatMap((part) => [part, element("wbr", {})]);
  return [label, element("b", { translate: "no" }, ...parts)];
}
