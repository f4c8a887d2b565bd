import { fileURLToPath } from "node:url";
import { writeLesson } from "./lesson-files.js";
import { writeStringTypes } from "./string-types.js";

const [slug] = process.argv.slice(2);
try {
  const files = writeLesson(fileURLToPath(new URL("..", import.meta.url)), slug);
  writeStringTypes();
  console.log(`${files.join("\n")}\n\nNow give "${slug}" its place in content/contents.json.`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
