import { expect, test } from "vitest";
import { box } from "@/solver/box";
import { nim } from "@/solver/games/nim/rules";
import { repairOf } from "@/solver/repair";
import { outcomeSearch } from "@/solver/search";

test("the largest lone bundle is lifted out, and smaller ones are put back", () => {
  expect(repairOf([5, 6, 10])).toEqual({ size: 8, row: 2, lifted: [5, 6, 2], balanced: [5, 6, 3] });
});

test("exactly the winning positions have a repair, and it is a legal winning move", () => {
  const searched = outcomeSearch(nim, "normal");
  for (const heaps of box([3, 9, 12, 15])) {
    const repair = repairOf(heaps);
    expect(repair !== undefined).toBe(searched({ heaps }) === "N");
    if (repair === undefined) continue;
    const move = {
      row: repair.row,
      take: Number(heaps[repair.row]) - Number(repair.balanced[repair.row]),
    };
    expect(nim.allows({ heaps }, move)).toBe(true);
    expect(nim.apply({ heaps }, move).heaps).toEqual(repair.balanced);
    expect(searched({ heaps: repair.balanced })).toBe("P");
  }
});
