// Looks into a stopped server's data, with the sqlite3 shell.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const databaseIn = (folder) => join(folder, "rooms.sqlite");

export function sql(folder, script) {
  return execFileSync("sqlite3", ["-bail", databaseIn(folder)], { input: script, encoding: "utf8" }).trim();
}

/** Each file's bytes, by name. */
export function filesIn(folder) {
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]));
}
