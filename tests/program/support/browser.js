// Stands in for the desktop's way to open a browser.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "./program.js";

/** A program with this `env` adds to `opened()` in place of opening an address. */
export function fakeBrowser() {
  const folder = tempFolder();
  const log = join(folder, "opened");
  writeFileSync(join(folder, "xdg-open"), `#!/bin/sh\necho "$1" >>${log}\n`, { mode: 0o755 });
  return {
    env: { PATH: `${folder}:${process.env.PATH}` },
    opened: () => (existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : []),
  };
}
