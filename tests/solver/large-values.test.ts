import { expect, test } from "vitest";
import { grundyByLoop } from "@/solver/families/subtraction/loop";

test.each([254, 255, 256, 700])("taking 1 to %i gives remainders, past a byte too", (most) => {
  const set = Array.from({ length: most }, (_, index) => index + 1);
  const remainders = Array.from({ length: 3001 }, (_, heap) => heap % (most + 1));
  expect([...grundyByLoop(set, 3000)]).toEqual(remainders);
});
