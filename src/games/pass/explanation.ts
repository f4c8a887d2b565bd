export { default } from "../families/fields/explanation";
