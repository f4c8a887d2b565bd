/** What a page costs a first visitor, told from its requests, so that a tab may keep its cache. */
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Page, Request } from "@playwright/test";
import { fileOf } from "./built-site";

const kilobytes = new Map<string, number>();

/** As the server sends it: gzipped, unless it is packed already. */
function kilobytesOf(file: string): number {
  if (!kilobytes.has(file)) {
    const bytes = readFileSync(file);
    kilobytes.set(file, (/\.(woff2|png)$/.test(file) ? bytes : gzipSync(bytes)).length / 1000);
  }
  return kilobytes.get(file)!;
}

/** Starts counting. The function that it returns stops, and gives the kB of scripts and of all. */
export function startWeighing(page: Page, site: string): () => { script: number; all: number } {
  const files = new Set<string>();
  const count = (request: Request): void => {
    if (request.url().startsWith(site)) files.add(fileOf(site, request.url()));
  };
  page.on("request", count);
  return () => {
    page.off("request", count);
    const sum = (some: string[]): number => some.reduce((kB, file) => kB + kilobytesOf(file), 0);
    return { script: sum([...files].filter((file) => /\.m?js$/.test(file))), all: sum([...files]) };
  };
}
