// The values in server/base/limits.h, by name.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./program.js";

const header = readFileSync(join(ROOT, "server/base/limits.h"), "utf8");
const product = (text) => text.split("*").reduce((value, factor) => value * Number(factor), 1);

export const LIMITS = Object.fromEntries(
  [...header.matchAll(/^ +([A-Z_]+) = (.+),$/gm)].map(([, name, value]) => [name, product(value)]),
);
