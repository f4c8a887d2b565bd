import { type Field, choiceField } from "./fields";

const words = choiceField(["true", "false"]);

/** A query's yes or no: JSON's own, or the same word as text. */
export const booleanField: Field<boolean> = {
  read: (raw) => words.read(typeof raw === "boolean" ? String(raw) : raw) === "true",
  write: String,
  yesOrNo: true,
};
