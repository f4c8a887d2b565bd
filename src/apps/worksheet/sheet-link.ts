import { searchFor } from "@/state/query-string";
import { ORDER_FIELDS, type Order } from "@/solver/worksheet/order";

export const READERS = ["pupils", "teacher"] as const;

/** The query of a link to these sheets. */
export function sheetQuery(order: Order, reader: (typeof READERS)[number]): string {
  const params = new Map([
    ["topics", ORDER_FIELDS.topics.field.write(order.topics)],
    ["level", order.level],
    ["seed", String(order.seed)],
    ["variants", String(order.variants)],
  ]);
  if (reader === "pupils") params.set("key", "off");
  return searchFor(params, false);
}
