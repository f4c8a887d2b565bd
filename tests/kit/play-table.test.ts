import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test, vi } from "vitest";
import { cash } from "@/solver/games/cash/rules";
import { slow } from "@/solver/games/slow/rules";
import { subtraction } from "@/solver/games/subtraction/rules";
import { readPosition } from "@/solver/input/query";
import type { Ruleset } from "@/solver/ruleset";
import { ScopeContext } from "@/kit/frame/scope";
import { TableMatch } from "@/apps/play/GameMatch";
import { type Position, tableOf } from "@/apps/play/table";
import { loadRuleset } from "@/solver/load-ruleset";

vi.mock("@/solver/load-ruleset");

let asked = 0;

/** The page of a game, asked for by a name under which there is no board. */
async function withoutBoard(rules: Ruleset<object, unknown>): Promise<string> {
  vi.mocked(loadRuleset).mockResolvedValue(rules);
  const table = await tableOf(`boardless-${++asked}`);
  const position = readPosition(rules, rules.example ?? {}) as Position;
  const match = createElement(TableMatch, { table, position, play: "misere" });
  return renderToStaticMarkup(
    createElement(ScopeContext, { value: { id: "board", locale: "en" } }, match),
  );
}

test("a game whose moves are not takes is played by typing them", async () => {
  const page = await withoutBoard(slow);
  expect(page).toContain("Take a single stick from each of several rows.");
  expect(page).toContain("Whoever cannot move wins.");
  expect(page).toContain("3, 4, 5, 7; Rows in a move: 2");
  expect(page).toContain("Your move. For example, 1-1");
  expect(page).not.toContain("too large");
});

test("a game of takes is played on rows, under its own rule or else its lede", async () => {
  const named = await withoutBoard(cash);
  expect(named).toContain("pay 1 coin for each");
  expect(named).not.toContain("For example");

  const unnamed = await withoutBoard({ ...subtraction, id: "slow" });
  expect(unnamed).toContain("Take a single stick from each of several rows.");
  expect(unnamed).not.toContain("For example");
});
