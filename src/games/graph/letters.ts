/** The letter by which a formula names an edge's weight. */
export function letterOf(row: number): string {
  return String.fromCharCode("a".charCodeAt(0) + row);
}
