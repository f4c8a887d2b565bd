/** Links as releases have handed them out. Add to this list; never edit what is on it. */
import { expectHeaps } from "./board";
import { expect, test } from "./fixture";
import { arrive } from "./reader";

const LINKS = [
  [
    "lessons/sticks/?puzzle.moves=3-2,4-3&puzzle.heaps=1,3,5,7&puzzle.first=you&puzzle.opponent=fallible&v=1#puzzle",
    "puzzle",
    "1,3,3,4",
  ],
  [
    "lessons/sticks/?replay.game=4-3,2-1,3-2,4-4,1-1,3-1,2-1,3-2,2-1&replay.turn=3&v=1#replay",
    "replay",
    "1,2,3,0",
  ],
  ["lessons/one-row/?P=30&n=4&any.moves=1-4,1-2&v=1#any", "any", "24"],
  ["lessons/one-row/?find-move.heaps=19&find-move.max=5&v=1#find-move", "find-move", "19"],
  ["lessons/two-rows/?rook.heaps=6,3&rook.moves=1-1,1-2&v=1#rook", "rook", "3,3"],
  [
    "lessons/misere/?last-match.first=computer&last-match.play=normal&last-match.moves=4-7&v=1#last-match",
    "last-match",
    "1,3,5,0",
  ],
  ["pt-br/lessons/one-row/?P=17&n=3&spoilers=off&v=1#play", "play", "17"],
  ["embed/one-row/any/?P=30&n=4&any.moves=1-4,1-2&v=1", "any", "24"],
  [
    "play/nim/?heaps=3,4,5&play=misere&first=you&opponent=friend&moves=1-2&v=1#board",
    "board",
    "1,4,5",
  ],
  ["play/one-row/?heaps=4294967297&max=9&opponent=friend&moves=1-7&v=1", "board", "4294967290"],
  ["lessons/cash/?n=17&d=9&e=8&play.moves=1-4,1-1&v=1#play", "play", "12"],
  ["play/octal/?heaps=11&code=0.77&opponent=friend&moves=1-2-4&v=1", "board", "4,5"],
  ["play/fibonacci/?heaps=20&cap=&opponent=friend&moves=1-2,1-4&v=1", "board", "14"],
  ["play/weighted/?heaps=4,5&opponent=friend&moves=2h1l&v=1", "board", "2,4"],
];

for (const [link, id, heaps] of LINKS) {
  test(`${link} opens whole`, async ({ page }) => {
    await arrive(page, link);
    const figure = page.locator(`figure#${id}`);
    await expectHeaps(figure, heaps);
    await expect(figure).toBeInViewport();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}
