/**
 * Vitest turns each use of an imported name into a call of a getter, which makes the solver's inner
 * loops several times slower than they are in a browser. This Vite plugin reads each name once, as
 * its module loads. That is the same thing where no modules form a cycle and none exports a `let`.
 */
export function plainImports() {
  return {
    name: "plain-imports",
    enforce: "post",
    transform(code, id) {
      if (!/\.[jt]sx?$/.test(id)) return;
      let plain = code;
      for (const statement of this.parse(code).body.reverse()) {
        const { type, declaration, specifiers, source, start, end } = statement;
        if (declaration?.kind === "let") this.error("Tests would not see an exported `let` change");
        if (type !== "ImportDeclaration" || specifiers[0]?.type !== "ImportSpecifier") continue;
        const names = specifiers.map(({ imported, local }) => `${imported.name}: ${local.name}`);
        const whole = `__imported${start}`;
        // Every other line stays where it was, so the source map still holds.
        const breaks = code.slice(start, end).replace(/./g, "");
        const reading = `import * as ${whole} from ${source.raw}; const { ${names} } = ${whole};`;
        plain = plain.slice(0, start) + reading + breaks + plain.slice(end);
      }
      return { code: plain, map: null };
    },
  };
}
