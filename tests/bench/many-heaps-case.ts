// One measurement, in a process of its own, so that no cache and no compiled code is warm.
// Usage: many-heaps-case.js sieve N, or reply QUERY first|second. Prints the CPU time and a checksum.
import { sieve } from "@/solver/dense/sieve";
import { firstOf, gameOf } from "@/solver/game";
import { readQuery } from "@/solver/input/query";
import { chooseMove } from "@/solver/opponent";
import { seeded } from "@/solver/random";
import { RULESETS } from "@/solver/registry";
import { windowsOf } from "@/solver/families/ring/windows";

/** Gets ready, and returns the work to be timed. */
type Case = (...args: string[]) => () => number;

const CASES: Record<string, Case> = {
  sieve(most) {
    const corner = new Array<number>(6).fill(Number(most));
    const groups = windowsOf(corner.length, 2);
    return () => sieve(corner, { groups: () => groups }, "normal").losses.length;
  },
  reply(query, seat) {
    const { rules, position, play } = readQuery(JSON.parse(query), RULESETS);
    // The mildest move leaves the computer the most to think about.
    const faced = firstOf(rules.moves(position), seat === "second" ? 1 : 0).reduce<object>(
      (before, move) => rules.apply(before, move),
      position,
    );
    return () => Number(chooseMove(gameOf(rules, play), faced, "perfect", seeded(1)) !== undefined);
  },
};

const [name = "", ...args] = process.argv.slice(2);
const work = CASES[name]?.(...args);
if (work === undefined) throw new Error(`The cases are: ${Object.keys(CASES).join(", ")}.`);

const [start, began] = [process.cpuUsage(), performance.now()];
const checksum = work();
const elapsed = performance.now() - began;
const { user, system } = process.cpuUsage(start);
// The CPU time counts the compiler's threads, and the clock counts other programs' turns.
console.log(JSON.stringify({ ms: Math.min(elapsed, (user + system) / 1000), checksum }));
