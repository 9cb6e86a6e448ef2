// Fails if the built client uses anything that a browser of the floor lacks. See docs/reference/browsers.md.
// Usage: node scripts/check-browsers.mjs [FOLDER]
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lacking } from "./web/compat.mjs";
import { OPTIONAL } from "./web/floor.mjs";
import { scriptUses } from "./web/script-features.mjs";
import { styleUses } from "./web/style-features.mjs";

const folder = process.argv[2] ?? "build/web";

function filesEnding(/** @type {string} */ ending) {
  return readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => ({ file, text: readFileSync(join(folder, file), "utf8") }));
}

const isOptional = (/** @type {string} */ path) =>
  Object.keys(OPTIONAL).some((entry) => `${path}.`.startsWith(`${entry}.`));

// The other style sheet is the same but for what web/src/browser/styles.ts tests for.
const lowered = filesEnding(".css").find(({ file }) => file.includes("lowered-"));
if (!lowered) throw new Error(`There is no client in ${folder}.`);
const uses = [...scriptUses(filesEnding(".js")), ...styleUses(lowered)];

const faults = new Map();
for (const { file, path, near, prefixes } of uses) {
  const browsers = lacking(path, prefixes);
  if (browsers.length > 0 && !isOptional(path) && !faults.has(path))
    faults.set(path, `${path} is not in ${browsers.join(", ")}\n    ${file}: ${near.replace(/\s+/g, " ")}`);
}

if (faults.size > 0) {
  console.error([...faults.values()].join("\n"));
  console.error("Do without, or make it optional and list it in scripts/web/floor.mjs.");
  process.exitCode = 1;
} else {
  console.log(
    `${new Set(uses.map(({ path }) => path)).size} features in ${folder} are checked against the floor.`,
  );
}
