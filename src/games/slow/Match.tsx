export { default, fits, useWords } from "../moore/Match";
