/** Axe's script, with two changes that spare nearly half of its time and alter none of its answers. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

interface Colour {
  r: number;
  g: number;
  b: number;
  alpha: number;
  parseString(text: string): Colour;
}

declare const axe: { commons: { color: { Color: { prototype: Colour } } } };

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

export const STOCK_AXE = readFileSync(
  createRequire(import.meta.url).resolve("axe-core/axe.min.js"),
  "utf8",
);

export const AXE = `((WeakMap, WeakSet = WeakMap) => { ${STOCK_AXE}
})((${collectionOnKeys})()); (${rememberColours})();`;
