import { describe, expect, test } from "vitest";
import { nim } from "@/solver/games/nim/rules";
import { oneRow } from "@/solver/games/one-row/rules";
import type { Outcome } from "@/solver/ruleset";
import { outcomeSearch } from "@/solver/search";
import { LEVELS, type Question } from "@/solver/worksheet/question";
import type { Heaps, Rules, Solved } from "@/solver/worksheet/referee";
import { MOST_VARIANTS, TOPICS, sheetsOn } from "@/solver/worksheet/sheet";
import { takingFromSets, valuesFor } from "@/solver/worksheet/taking-from-sets";
import { workingFor } from "@/solver/worksheet/working";

const SEEDS = [0, 1, 2, 3, 4, 5, 2026, 999_999_999];
const searches = new Map<string, (heaps: Heaps) => Outcome>();

/** The outcome from the moves alone, with no formula. */
function searched(rules: Rules, heaps: Heaps): Outcome {
  const { play, max, sets } = rules;
  const key = JSON.stringify(rules);
  let search = searches.get(key);
  if (search === undefined) {
    const limited = outcomeSearch(oneRow, play);
    const other = outcomeSearch(sets ? takingFromSets(sets) : nim, play);
    search = (rows) => (max === undefined ? other({ heaps: rows }) : limited({ heaps: rows, max }));
    searches.set(key, search);
  }
  return search(heaps);
}

function options({ max = Infinity, sets }: Rules, heaps: Heaps): Heaps[] {
  return heaps.flatMap((heap, row) =>
    Array.from({ length: Math.min(heap, max) }, (_, index) => index + 1)
      .filter((take) => sets?.[row]?.includes(take) ?? true)
      .map((take) => heaps.map((size, at) => (at === row ? size - take : size))),
  );
}

function checkMoves(rules: Rules, { heaps, moves }: Solved): void {
  const winning = options(rules, heaps).filter((option) => searched(rules, option) === "P");
  expect(moves.map(({ leaves }) => leaves).sort()).toEqual(winning.sort());
  for (const { row, take, leaves } of moves) expect(leaves[row]).toBe((heaps[row] ?? 0) - take);
}

function check(question: Question): void {
  switch (question.kind) {
    case "line":
      expect(question.outcomes).toEqual(
        question.outcomes.map((_, index) => searched(question.rules, [index + 1])),
      );
      break;
    case "move":
    case "digits":
      for (const solved of question.cases) checkMoves(question.rules, solved);
      break;
    case "opening":
      for (const solved of question.cases) checkMoves(solved.rules, solved);
      break;
    case "rook":
      for (const solved of question.cases) checkMoves({ play: "normal" }, solved);
      expect(question.losing.map(([x, y]) => x === y)).toEqual(Array(question.most + 1).fill(true));
      break;
    case "slip": {
      const { rules, positions, slip, better } = question;
      const slips = positions.slice(0, -1).flatMap(({ heaps, outcome }, turn) => {
        const next = positions[turn + 1];
        expect(outcome).toBe(searched(rules, heaps));
        expect(options(rules, heaps)).toContainEqual(next?.heaps);
        return outcome === "N" && next?.outcome === "N" ? [turn] : [];
      });
      expect(slips).toEqual([slip]);
      // The first player makes both the slip and the last move.
      expect([slip % 2, positions.length % 2]).toEqual([0, 0]);
      checkMoves(rules, { heaps: positions[slip]?.heaps ?? [], moves: better });
      break;
    }
    case "map": {
      const losing = (at: number): boolean => question.places[at]?.outcome === "P";
      for (const [at, { next }] of question.places.entries()) {
        expect(losing(at)).toBe(next.length > 0 && !next.some(losing));
      }
      expect(question.firstMoves).toEqual(question.places[0]?.next.filter(losing));
      break;
    }
    case "ladder":
      for (const { heaps, outcome } of question.rungs.flatMap((rung) => [rung, ...rung.options])) {
        expect(outcome).toBe(searched(question.rules, heaps));
      }
      break;
    case "missing":
      for (const { heaps, row } of question.cases) {
        // Eight long rows are past the search, so equal rows are cancelled first.
        const all = [...heaps, row];
        const rest = all.filter((heap) => all.filter((other) => other === heap).length !== 2);
        expect(searched(question.rules, rest)).toBe("P");
      }
      break;
    case "endings":
      for (const { heaps, normal, misere } of question.cases) {
        expect(normal).toBe(searched({ play: "normal" }, heaps));
        expect(misere).toBe(searched({ play: "misere" }, heaps));
      }
      break;
    case "mex": {
      // A row has value v exactly when it loses beside a Nim row of v.
      const rules = { play: "normal", sets: [question.set, [1, 2, 3, 4, 5]] } as const;
      for (const [heap, value] of question.values.entries()) {
        expect(searched(rules, [heap, value])).toBe("P");
      }
    }
  }
}

describe.each(TOPICS)("%s", (topic) => {
  test.each(LEVELS)("every %s key agrees with search", (level) => {
    for (const seed of SEEDS) sheetsOn(topic, level, seed, MOST_VARIANTS).flat().forEach(check);
  });
});

test("taking 1, 3 or 4 has the textbook values", () => {
  expect([0, 1, 2, 3, 4, 5, 6, 7, 8].map(valuesFor([1, 3, 4]))).toEqual([
    0, 1, 0, 1, 2, 3, 2, 0, 1,
  ]);
});

test("the working is the step that the lesson teaches", () => {
  expect(workingFor("groups", { play: "misere", max: 3 }, [23])).toEqual({
    step: "groups",
    numbers: { heap: [23], groups: 5n, size: 4n, remainder: 3n },
  });
  expect(workingFor("pairs", { play: "normal" }, [7, 4, 3, 7]).numbers).toEqual({ rest: [3, 4] });
  expect(workingFor("nimSum", { play: "normal" }, [1, 1, 5]).numbers.sum).toBe(5n);
  expect(workingFor("nimSum", { play: "misere" }, [1, 1, 5]).step).toBe("oneBig");
});
