// Writes what the client takes from the server's sources and from content/, so that it keeps no copy.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { VERSION } from "../version.mjs";
import { styleQueriesModule } from "./lower-styles.mjs";
import { commonThings } from "./sketch-pictures.mjs";
import { termPicturesModule, writeKnownTerms } from "./term-pictures.mjs";
import { readTexts, SOURCE } from "./texts.mjs";

const read = (path) => readFileSync(path, "utf8");
const union = (values) => [...new Set(values)].map((value) => JSON.stringify(value)).join(" | ");

/** Each enum constant that a header gives as a number, or a product of numbers. */
function constants() {
  const headers = ["base", "words", "games"].flatMap((folder) =>
    readdirSync(`server/${folder}`, { recursive: true })
      .filter((name) => name.endsWith(".h"))
      .map((name) => read(`server/${folder}/${name}`)),
  );
  const found = headers.join("").matchAll(/^ {4}([A-Z_]+) = ([\d *]+),?$/gm);
  return [...found].map(([, name, value]) => `export const ${name}: number = ${value};`);
}

/** The client imports the result as "#generated". */
export function generate() {
  const reasons = read("server/base/refusals.def").matchAll(/^REFUSAL\(\w+, "\w+", "(\w+)"/gm);
  const keys = Object.keys(readTexts(SOURCE));
  const lines = [
    ...constants(),
    `export const VERSION: string = "${VERSION}";`,
    `export const ANIMALS = ${read("web/src/ui/animals.json").trim()} as const;`,
    `export const COMMON_THINGS: readonly string[] = ${JSON.stringify(commonThings())};`,
    `export type Reason = ${union([...reasons].map(([, reason]) => reason))};`,
    `export type TextKey = ${union(keys)};`,
  ];
  mkdirSync("build/generated", { recursive: true });
  writeFileSync("build/generated/index.ts", lines.join("\n"));
  writeFileSync("build/generated/style-queries.ts", styleQueriesModule());
  writeFileSync("build/generated/term-pictures.ts", termPicturesModule());
  writeKnownTerms("build/generated");
}
