export { default, fits, useWords } from "../families/several-rows/Match";
