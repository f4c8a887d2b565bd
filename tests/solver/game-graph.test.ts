import { describe, expect, it } from "vitest";
import { colourInTurn, gameGraph, reasonFor } from "@/solver/game-graph";
import { nim } from "@/solver/games/nim/rules";
import { PLAYS } from "@/solver/ruleset";
import { outcomeSearch } from "@/solver/search";

describe("gameGraph", () => {
  it("holds each position once, after its options", () => {
    const graph = gameGraph(nim, { heaps: [2, 2] });
    expect(graph.map(({ key }) => key).sort()).toEqual(["", "1", "1,1", "1,2", "2", "2,2"]);
    graph.forEach(({ options }, index) => {
      for (const option of options) expect(graph.indexOf(option)).toBeLessThan(index);
    });
  });
});

describe("colouring by the two rules", () => {
  it.each(PLAYS)("reaches every position and agrees with search in %s play", (play) => {
    const graph = gameGraph(nim, { heaps: [1, 3, 5, 7] });
    const colours = colourInTurn(graph, play);
    const searched = outcomeSearch(nim, play);
    for (const { key, position } of graph) expect(colours.get(key)).toBe(searched(position));
  });

  it("waits for a blank option, unless a losing one settles it", () => {
    const [start] = gameGraph(nim, { heaps: [1, 2] }).reverse();
    if (start === undefined) throw new Error("The graph is empty");
    expect(reasonFor(start, new Map([["2", "N"]]), "misere").rule).toBe("tooSoon");
    expect(reasonFor(start, new Map([["1", "P"]]), "misere").outcome).toBe("N");
  });

  it("breaks the rules only at a slip", () => {
    const graph = gameGraph(nim, { heaps: [1, 2, 3] });
    for (const slip of graph) {
      const colours = colourInTurn(graph, "misere", slip.key);
      const broken = graph.filter(
        (vertex) => reasonFor(vertex, colours, "misere").outcome !== colours.get(vertex.key),
      );
      expect(broken).toEqual([slip]);
    }
  });
});
