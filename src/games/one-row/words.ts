export { default } from "../nim/words";
