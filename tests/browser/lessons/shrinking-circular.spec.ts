import { game } from "@/lessons/shrinking-circular/game";
import { board, status } from "../board";
import { PHONE, expect, test } from "../fixture";
import { button, option, visit } from "../reader";
import { pressing, winOnRing } from "../ring";

test.use(PHONE);

test("a ring is won by touch, and one move parts the two rings", async ({ page }) => {
  await visit(page, "lessons/shrinking-circular/?play.heaps=2,1,2,1,1");
  const play = page.locator("#play");
  await winOnRing(play, game, 2, pressing("tap"));
  await expect(status(play)).toContainText("You win!");

  const twins = page.locator("#twins");
  await pressing("tap")(twins, { takes: [1, 0, 0, 0] });
  await expect(status(twins)).toContainText("still match");
  await button(twins, "Try another move").tap();
  await pressing("tap")(twins, { takes: [0, 2, 0, 0] });
  await expect(board(twins).first()).toHaveAttribute("data-heaps", "2,0,2,2");
  await expect(board(twins).last()).toHaveAttribute("data-heaps", "2,2,2");
  await expect(status(twins)).toContainText("The verdicts part.");

  const pairs = page.locator("#pairs");
  await option(pairs, "Ring", "Closes up").check();
  const rings = pairs.getByRole("application", { name: "Rings" });
  const cell = (await rings.boundingBox())!.width / 6;
  await rings.tap({ position: { x: 4.5 * cell, y: 1.5 * cell } });
  await expect(pairs).toContainText("take 5 from B and leave 5, 5, 5.");

  const hole = page.locator("#hole");
  await pressing("tap")(hole, { takes: [0, 3, 0, 0, 0] });
  await expect(status(hole)).toContainText("Right.");

  const families = page.locator("#families");
  await button(families, "Next family").tap();
  await expect(status(families)).toContainText("Not yet");
  await expect(status(families)).not.toContainText("by leaving");
  const sizes = (await status(families).innerText()).match(/\d+/g) ?? [];
  await families.getByRole("slider", { name: "Heap C" }).fill(String(sizes[4]));
  await families.getByRole("slider", { name: "Heap D" }).fill(String(Number(sizes[0]) + 1));
  await expect(status(families)).toContainText("Found one.");

  await visit(page, "lessons/shrinking-circular/?read=steps#eight");
  const eight = page.locator("#eight");
  await expect(page.locator("#eight-six")).toBeHidden();
  for (const [name, size] of Object.entries({ B: "3", C: "2", G: "2" })) {
    await eight.getByRole("slider", { name: `Heap ${name}` }).fill(size);
  }
  await expect(status(eight)).toContainText("An exception.");
  await expect(page.locator("#eight-six")).toBeVisible();
});
