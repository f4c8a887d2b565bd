// Importing the package itself on use would bring all of it.
export { unzipSync } from "fflate";
