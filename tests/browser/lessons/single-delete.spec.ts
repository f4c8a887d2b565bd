import { singleDelete } from "@/solver/games/single-delete/rules";
import { expectHeaps, status } from "../board";
import { playOut } from "../delete-board";
import { expect, test } from "../fixture";
import { button, option, unfold, visit } from "../reader";

test("a match is played out, the scanner stops where it should, and five heaps fool it", async ({
  page,
}) => {
  await visit(page, "lessons/single-delete/?play.opponent=friend&play.heaps=2,3,4,6");
  await unfold(page);
  await playOut(page.locator("#play"), singleDelete, "click");

  const scanner = page.locator("#scanner");
  for (let step = 0; step < 4; step++) await button(scanner, "Step").click();
  await expect(status(scanner)).toContainText("worth 16, with no ones");
  await button(scanner, "Row 1, digit worth 2").click();
  await expect(status(scanner)).toContainText(/worth 2, with two 1s.*winning/);
  await scanner.getByRole("textbox").fill("1, 2, 3");
  await button(scanner, "Load").click();
  await expect(scanner.getByRole("alert")).toContainText("at least 4");

  const cases = page.locator("#cases");
  await option(cases, "Case", "5").check();
  await expect(status(cases)).toContainText("all four first zeros are covered");

  const five = page.locator("#five");
  await button(five, "Cut heap 4 after stick 3").click();
  await expect(status(five)).toContainText("Now delete 1 heap");
  await button(five, "2: delete heap 1").click();
  await button(five, "Confirm").click();
  await expectHeaps(five, "2,2,3,3,6");
  await expect(status(five)).toContainText("Right.");
});
