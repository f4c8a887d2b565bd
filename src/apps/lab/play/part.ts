import type { ParsedGame } from "@/solver/lab/subject";
import type { Table } from "../../play/table";

/** One game of a sum. */
export interface Part {
  readonly table: Table;
  readonly parsed: ParsedGame;
  readonly name: string;
}
