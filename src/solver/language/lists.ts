// People write `t = 1 or 3` for `t in (1, 3)`. To a parser that is `(t = 1) or 3`, which always holds.
import { isMembership } from "./operations";
import { GROUP } from "./standard-form";
import { type Token, refusalAt } from "./tokens";
import {
  type Binary,
  type Call,
  type Node,
  headOf,
  isComparison,
  isCondition,
  isConstant,
  isGroup,
  ungrouped,
} from "./tree";

/** The word that carries on each test as a list, and the test of that list. */
const LISTS: Readonly<Record<string, readonly [joiner: string, test: string]>> = {
  "==": ["or", "in"],
  in: ["or", "in"],
  "!=": ["and", "notin"],
  notin: ["and", "notin"],
};

/** Programmers use these as tests, for "is not 0". */
const TESTS_BY_HABIT = ["mod", "xor", "bitand"];

const joins = (word: string): boolean => word === "and" || word === "or";
const isLogical = (word: string): boolean => joins(word) || word === "not" || isMembership(word);
const isHabit = (node: Node): boolean =>
  TESTS_BY_HABIT.includes(headOf(ungrouped(node))) && !isConstant(node);

const binary = (operator: string, left: Node, right: Node): Binary => ({
  type: "BinaryExpression",
  operator,
  left,
  right,
});

/** `test` with one more `item` in its list, if `joiner` can carry it on. */
function extended(test: Node, joiner: string, item: Node): Node | undefined {
  if (test.type !== "BinaryExpression") return undefined;
  const { operator, left, right } = test;
  if (operator === "not") {
    const denied = extended(right, joiner, item);
    return denied && { ...test, right: denied };
  }
  const [wanted, membership = ""] = LISTS[operator] ?? [];
  if (joiner !== wanted || isComparison(left) || isConstant(left)) return undefined;
  const items: Call["arguments"] = isMembership(operator) ? (right as Call).arguments : [right];
  const list: Call = {
    type: "CallExpression",
    callee: { name: GROUP },
    arguments: [...items, item],
  };
  return binary(membership, left, list);
}

/** One operand in a run of `and` and `or`, with the word before it. */
interface Clause {
  readonly joiner?: Token | undefined;
  readonly node: Node;
}

/** Folds each number that carries on a list into it, and refuses any other that poses as a test. */
function listed(clauses: readonly Clause[]): Clause[] {
  const kept: Clause[] = [];
  for (const clause of clauses) {
    const { joiner, node } = clause;
    const before = kept.at(-1);
    const list = before && !isCondition(node) && extended(before.node, joiner?.word ?? "", node);
    // After `t = 1 or`, `n mod 2` could be an item or a test.
    if (list && !isHabit(node)) kept[kept.length - 1] = { ...before, node: list };
    else if (!list && (isCondition(node) || isHabit(node))) kept.push(clause);
    else throw refusalAt("formulaBareNumber", (joiner ?? clauses[1]?.joiner) as Token);
  }
  return kept;
}

/** `and` binds tighter than `or`. */
function joined(clauses: readonly Clause[]): Node {
  const alternatives: Node[] = [];
  for (const { joiner, node } of clauses) {
    alternatives.push(
      joiner?.word === "and" ? binary("and", alternatives.pop() as Node, node) : node,
    );
  }
  return alternatives.reduce((left, right) => binary("or", left, right));
}

/** The tree with its lists spelt out. */
export function withLists(tree: Node, tokens: readonly Token[]): Node {
  // The tree has no places, but a walk from left to right meets these words in their order.
  const words = tokens.filter(({ word }) => isLogical(word));

  function clausesOf(node: Node, joiner?: Token): Clause[] {
    if (node.type !== "BinaryExpression" || !joins(node.operator)) {
      return [{ joiner, node: rewritten(node) }];
    }
    return [...clausesOf(node.left, joiner), ...clausesOf(node.right, words.shift())];
  }

  function rewritten(node: Node): Node {
    if (node.type === "UnaryExpression") return { ...node, argument: rewritten(node.argument) };
    if (node.type === "CallExpression") {
      const [first, ...rest] = node.arguments;
      return { ...node, arguments: [rewritten(first), ...rest.map(rewritten)] };
    }
    if (node.type !== "BinaryExpression") return node;
    const { operator } = node;
    if (joins(operator)) return joined(listed(clausesOf(node)));
    // `not not x` arrives as `(1 not 1) not x`.
    if (operator === "not" && headOf(node.left) === "not") {
      const outer = node.left as Binary;
      return rewritten({ ...outer, right: { ...node, left: outer.right } });
    }

    const left = rewritten(node.left);
    const word = (isLogical(operator) ? words.shift() : undefined) as Token;
    const right = rewritten(node.right);
    if (operator === "not" && isConstant(right) && !isCondition(right)) {
      throw refusalAt("formulaBareNumber", word);
    }
    if (isMembership(operator) && (!isGroup(right) || isComparison(left))) {
      throw refusalAt("formulaList", word);
    }
    return binary(operator, left, right);
  }

  return rewritten(tree);
}
