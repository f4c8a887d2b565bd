import { allButOneDelete } from "@/solver/games/all-but-one-delete/rules";
import { halfDelete } from "@/solver/games/half-delete/rules";
import { noMoreThanHalfDelete } from "@/solver/games/no-more-than-half-delete/rules";
import { status } from "../board";
import { playOut } from "../delete-board";
import { expect, test } from "../fixture";
import { button, unfold, visit } from "../reader";

test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

test("on a phone, each rule is played to the end, and the clock and the bar answer", async ({
  page,
}) => {
  await visit(
    page,
    "lessons/delete-many/?play.opponent=friend&half.opponent=friend&match.opponent=friend&match.heaps=2,4,2,6,2",
  );
  await unfold(page);
  await playOut(page.locator("#play"), allButOneDelete, "tap");
  await playOut(page.locator("#half"), halfDelete, "tap");
  await playOut(page.locator("#match"), noMoreThanHalfDelete, "tap");

  const clock = page.locator("#clock");
  await expect(status(clock)).toContainText("1 of the 3 pieces safe");
  await button(clock, "Cut heap 1 after stick 14").tap();
  await expect(status(clock)).toContainText("All safe. 16 = 7 + 7 + 2");

  const bar = page.locator("#bar");
  await expect(status(bar)).toContainText("winning");
  await bar.getByRole("slider", { name: "Sticks in heap 4" }).fill("8");
  await expect(status(bar)).toContainText("losing");
});
