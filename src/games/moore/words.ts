export { default } from "../families/several-rows/words";
