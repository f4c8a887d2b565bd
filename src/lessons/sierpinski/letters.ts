const FIRST = "A".charCodeAt(0);

/** The name of a vertex in a graph small enough to letter. */
export function letterOf(vertex: number): string {
  return String.fromCharCode(FIRST + vertex);
}
