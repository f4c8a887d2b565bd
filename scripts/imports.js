// What the lint rules on imports share.
import path from "node:path";
import { ROOT } from "./run.js";

/** The file that `specifier` names, perhaps less its extension, or nothing for a package. */
export function resolve(specifier, importer) {
  if (specifier.startsWith("@/")) return path.join(ROOT, "src", specifier.slice(2));
  if (specifier.startsWith("@content/")) return path.join(ROOT, specifier.slice(1));
  if (specifier.startsWith("/")) return path.join(ROOT, specifier);
  return specifier.startsWith(".") ? path.resolve(path.dirname(importer), specifier) : undefined;
}

/** A rule's visitors, which call `check` with the specifier and node of each kind of import. */
export function onImport(check) {
  const visit = ({ source }) => {
    // A template's first piece is enough to tell which layer it points into.
    const specifier = source?.value ?? source?.quasis?.[0].value.cooked;
    if (typeof specifier === "string") check(specifier, source);
  };
  return {
    ImportDeclaration: visit,
    ImportExpression: visit,
    ExportAllDeclaration: visit,
    ExportNamedDeclaration: visit,
    TSImportType: visit,
  };
}
