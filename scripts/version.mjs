// The newest heading of the changelog is the version's only home. version.cmake reads it too.
import { readFileSync } from "node:fs";

const changelog = readFileSync(new URL("../CHANGELOG.md", import.meta.url), "utf8");

export const VERSION = changelog.match(/(?<=^## )\d+\.\d+\.\d+/m)[0];
