/** Axe's script, with changes that spare over half of its time and alter none of its answers. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { AxeResults } from "axe-core";

interface Colour {
  r: number;
  g: number;
  b: number;
  alpha: number;
  parseString(text: string): Colour;
}

interface VirtualNode {
  children: VirtualNode[];
  _cache: Record<string, unknown>;
  _stackingContext?: unknown;
}

/** What `AXE` adds to axe. */
export interface SharedLayout {
  holdLayout(): void;
  countRecoloured(rules: string[]): number | undefined;
}

declare const axe: SharedLayout & {
  commons: { color: { Color: { prototype: Colour } } };
  utils: { getNodeFromTree(element: Element): VirtualNode };
  runVirtualRule(rule: string, root: VirtualNode): AxeResults;
  teardown(): void;
  _cache: { clear(): void };
  _memoizedFns: unknown[];
  _tree: VirtualNode[];
};

/** Axe parses the same few colours thousands of times. */
function rememberColours(): void {
  const { prototype } = axe.commons.color.Color;
  const { parseString } = prototype;
  const known = new Map<string, object>();
  prototype.parseString = function (text) {
    if (!known.has(text)) {
      const { r, g, b, alpha } = parseString.call(this, text);
      known.set(text, { r, g, b, alpha });
    }
    return Object.assign(this, known.get(text));
  };
}

/**
 * Axe keeps each colour's private fields in weak collections, which are slow to fill and to sweep.
 * This stands in for them inside axe alone, and keeps each value on its key.
 */
function collectionOnKeys(): unknown {
  type Key = Record<symbol, unknown>;
  return class {
    slot = Symbol();
    has(key: Key) {
      return Object.hasOwn(key, this.slot);
    }
    get(key?: Key) {
      return key?.[this.slot];
    }
    set(key: Key, value: unknown) {
      key[this.slot] = value;
    }
    add(key: Key) {
      key[this.slot] = true;
    }
  };
}

/**
 * Much of a run goes to finding what lies over what, and a theme moves nothing. After `holdLayout`,
 * the next run keeps that, and `countRecoloured` counts the failing elements in the new colours.
 * It gives no count if the page has changed since.
 */
function shareLayout(): void {
  const [{ clear }, memoized] = [axe._cache, axe._memoizedFns];
  const forgetColours = (node: VirtualNode): void => {
    node._stackingContext = undefined;
    for (const key in node._cache) {
      if (/color|background|shadow|blend|opacity/i.test(key)) delete node._cache[key];
    }
    node.children.forEach(forgetColours);
  };
  const recount = (rules: string[]): number => {
    const root = axe.utils.getNodeFromTree(document.documentElement);
    axe._tree = [root];
    forgetColours(root);
    const violations = rules.flatMap((rule) => axe.runVirtualRule(rule, root).violations);
    return violations.flatMap(({ nodes }) => nodes).length;
  };
  let changed = false;
  const watcher = new MutationObserver(() => (changed = true));
  axe.holdLayout = () => {
    changed = false;
    watcher.observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    axe._cache.clear = () => undefined;
    axe._memoizedFns = [];
  };
  axe.countRecoloured = (rules) => {
    const count = changed ? undefined : recount(rules);
    watcher.disconnect();
    axe._cache.clear = clear;
    axe._memoizedFns = memoized;
    axe.teardown();
    return count;
  };
}

export const STOCK_AXE = readFileSync(
  createRequire(import.meta.url).resolve("axe-core/axe.min.js"),
  "utf8",
);

export const AXE = `((WeakMap, WeakSet = WeakMap) => { ${STOCK_AXE}
})((${collectionOnKeys})()); (${rememberColours})(); (${shareLayout})();`;
