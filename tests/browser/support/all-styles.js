import { readdirSync } from "node:fs";

/** The address of the style sheet that holds every screen's styles. */
export function allStyles() {
  const assets = readdirSync(new URL("../../../build/web/assets", import.meta.url));
  return `assets/${assets.find((name) => /^all-\w+\.css$/.test(name))}`;
}
