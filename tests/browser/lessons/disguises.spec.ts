import { expect } from "@playwright/test";
import { expectHeaps, status } from "../board";
import { test } from "../fixture";
import { button, visit } from "../reader";

test("a board melts into sticks that can be played, and the last match can be won", async ({
  page,
}) => {
  await visit(page, "lessons/disguises/?nimble.opponent=friend&match.heaps=2,0,0,0");
  const melt = page.locator("#nimble");
  await expect(melt.getByRole("slider")).toHaveCount(0);
  await button(page.locator("#nimble-heaps"), "Each coin’s distance from 0").click();
  await button(melt, "coin on 8").click();
  await button(melt, "Slide the coin on 8 to 6").click();
  await expectHeaps(melt, "3,5,6");
  await melt.getByRole("slider").fill("100");
  await button(melt, "Slide the coin on 5 to 1").click();
  await expectHeaps(melt, "3,1,6");

  const stairs = page.locator("#find-step");
  await button(stairs, "Move 1 from step 5 to step 4").click();
  await expect(status(stairs)).toContainText("Right.");

  const match = page.locator("#match");
  await button(match, "Slide the coin on 6 to 4").click();
  await expect(status(match)).toContainText("You win!");
});
