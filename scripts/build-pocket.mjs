// Builds build/pocket/sandglass.html and build/pocket/site/ around build/wasm/core.wasm.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { pocketNotices } from "./notices.mjs";
import { pack, packCore } from "./pocket/pack-core.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const SITE = "build/pocket/site";
const FILE_PARTS = "build/wasm/file";

/** The browser itself sees to it that the file asks for nothing. */
const NO_REQUESTS = `<meta http-equiv="Content-Security-Policy" content="${["connect", "img", "font", "media"]
  .map((kind) => `${kind}-src data: blob:`)
  .join("; ")}">`;

const read = (/** @type {string} */ path) => readFileSync(path, "utf8");

/** Returns the page, without the blanks that a server would fill in. */
function buildClient(/** @type {"site" | "file"} */ edition, /** @type {string} */ folder) {
  execFileSync(process.execPath, ["scripts/build-web.mjs", edition], { stdio: "inherit" });
  return read(`${folder}/index.html`)
    .replace(/<base [^>]*>/, edition === "file" ? NO_REQUESTS : "")
    .replace(' data-page="%PAGE%"', "");
}

function buildSite() {
  const page = buildClient("site", SITE);
  const assets = readdirSync(`${SITE}/assets`).map((name) => `assets/${name}`);
  writeFileSync(`${SITE}/index.html`, page);
  buildSync({
    entryPoints: ["web/worker/offline.ts"],
    outfile: `${SITE}/offline.js`,
    bundle: true,
    minify: true,
    target: "es2020",
    define: {
      PAGE: JSON.stringify(page),
      MANIFEST: JSON.stringify(read(`${SITE}/manifest.webmanifest`)),
      ASSETS: JSON.stringify(assets),
    },
  });
}

/** esbuild has escaped `</script`. A comment's opening would hide the element's real end. */
const inScript = (/** @type {string} */ code) => code.replaceAll("<!--", "\\x3C!--");

function buildFile() {
  const part = (/** @type {string} */ path) => read(`${FILE_PARTS}/${path}`);
  // The script and the styles go in last, since they may hold any text.
  const bare = buildClient("file", FILE_PARTS);
  const page = bare.replace(
    /<link rel="stylesheet" href="(.+?)">|<script type="module" src="(.+?)"><\/script>/g,
    (_, styles, script) =>
      styles ? `<style>${part(styles)}</style>` : `<script type="module">${inScript(part(script))}</script>`,
  );
  writeFileSync("build/pocket/sandglass.html", page);
}

writeFileSync("build/wasm/core.bin", packCore());
writeFileSync("build/wasm/weights.bin", pack(readFileSync("models/drawings.bin")));
writeFileSync("build/wasm/lexicon.bin", pack(readFileSync("build/generated/models/lexicon.txt")));
writeFileSync("build/wasm/notices.txt", pocketNotices());
buildSite();
buildFile();
