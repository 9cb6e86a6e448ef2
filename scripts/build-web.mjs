// Builds the client: build-web.mjs [server|site|file]. Everything under assets/ has a content hash in its name.
// The server embeds build/web/. scripts/build-pocket.mjs finishes the other two editions.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { firstFiles, isFirstEntry, onlyStylesOf } from "./web/first-screens.mjs";
import { TARGETS } from "./web/floor.mjs";
import { writeFonts } from "./web/fonts.mjs";
import { generate } from "./web/generate.mjs";
import { lowerStyles, UNIT_DEFAULTS } from "./web/lower-styles.mjs";
import { withNotices } from "./web/notice.mjs";
import { sketchPictures } from "./web/sketch-pictures.mjs";
import { namedIn } from "./web/text-keys.mjs";
import {
  compileTexts,
  directionOf,
  isForClient,
  languageCodes,
  readTexts,
  SOURCE,
  textsOfEdition,
} from "./web/texts.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const MAIN = "web/src/main.tsx";
const EDITION = process.argv[2] ?? "server";
const IS_POCKET = EDITION !== "server";
/** A page that is opened as a file can load no other, so it holds them as data. */
const IS_FILE = EDITION === "file";
const OUT = { server: "build/web", site: "build/pocket/site", file: "build/wasm/file" }[EDITION];
const ASSETS = join(OUT, "assets");

const read = (path) => readFileSync(path, "utf8");
const lines = (path) => read(path).split(/\r?\n/).filter(Boolean);
const hashOf = (data) => createHash("sha256").update(data).digest("hex").slice(0, 8).toUpperCase();

function dataUrl(extension, data) {
  const type =
    { svg: "image/svg+xml", css: "text/css;charset=utf-8" }[extension] ?? "application/octet-stream";
  return `data:${type};base64,${Buffer.from(data).toString("base64")}`;
}

function writeAsset(name, extension, data, hash = hashOf(data)) {
  if (IS_FILE) return dataUrl(extension, data);
  const file = `${name}-${hash}.${extension}`;
  writeFileSync(join(ASSETS, file), data);
  return `assets/${file}`;
}

/** Two files for each language, of which a first visit gets one. English fills a language's gaps. */
function writeTexts(sources) {
  const isFirst = namedIn(sources);
  return languageCodes().map((code) => {
    const texts = textsOfEdition({ ...readTexts(SOURCE), ...readTexts(code) }, IS_POCKET);
    const messages = Object.entries(compileTexts(code, texts)).filter(([key]) => isForClient(key));
    const parts = IS_FILE
      ? [messages]
      : [true, false].map((first) => messages.filter(([key]) => isFirst(key) === first));
    return {
      code,
      name: texts["ui.language"],
      locale: texts["ui.locale"],
      direction: directionOf(code),
      urls: parts.map((part) =>
        writeAsset(`texts-${code}`, "json", JSON.stringify(Object.fromEntries(part))),
      ),
    };
  });
}

function pictureNames() {
  const tiles = lines("content/pictures/tiles.tsv")
    .slice(1)
    .flatMap((row) => row.split("\t"));
  const extras = lines("web/emoji.txt").filter((line) => !line.startsWith("#"));
  return new Set([...tiles, ...JSON.parse(read("web/src/ui/animals.json")), ...extras]);
}

/** One file per picture. They share a hash, so that the client needs no table of their addresses. */
function writePictures() {
  const source = read("node_modules/@iconify-json/fluent-emoji-flat/icons.json");
  const set = JSON.parse(source);
  const sketches = sketchPictures();
  const hash = hashOf(source + [...sketches.values()].join(""));
  const pictures = {};
  for (const [name, svg] of sketches) pictures[name] = writeAsset(name, "svg", svg, hash);
  for (const name of pictureNames()) {
    const icon = set.icons[set.aliases?.[name]?.parent ?? name];
    if (!icon) throw new Error(`There is no picture named "${name}" in fluent-emoji-flat.`);
    const box = `0 0 ${icon.width ?? set.width} ${icon.height ?? set.height}`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="${box}">${icon.body}</svg>`;
    pictures[name] = writeAsset(name, "svg", svg, hash);
  }
  return IS_FILE ? { pictures } : { pictureHash: hash };
}

function writePocketAssets() {
  return {
    core: writeAsset("core", "bin", readFileSync("build/wasm/core.bin")),
    weights: writeAsset("weights", "bin", readFileSync("build/wasm/weights.bin")),
    lexicon: writeAsset("lexicon", "bin", readFileSync("build/wasm/lexicon.bin")),
    notices: writeAsset("notices", "txt", read("build/wasm/notices.txt")),
  };
}

/** The manifest and the icons, for the tab and the home screen. Returns the tags that name them. */
function writeAppIcons() {
  const svg = writeAsset("icon", "svg", read("web/icons/icon.svg"));
  const tabIcon = `<link rel="icon" type="image/svg+xml" href="${svg}">`;
  if (IS_FILE) return [tabIcon];
  const icons = [192, 512].map((size) => ({
    src: writeAsset(`icon${size}`, "png", readFileSync(`web/icons/icon-${size}.png`)),
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose: "any maskable",
  }));
  const manifest = { ...JSON.parse(read("web/manifest.json")), icons };
  writeFileSync(join(OUT, "manifest.webmanifest"), JSON.stringify(manifest));
  return [
    tabIcon,
    `<link rel="apple-touch-icon" href="${icons[0].src}">`,
    '<link rel="manifest" href="manifest.webmanifest">',
  ];
}

/**
 * esbuild cuts a chunk for every set of lazy modules that share a file, which would shred the first load into
 * a dozen requests. If each lazy module imports the main one, which is there by then, it stays in one piece.
 * The same goes for a game's part of the lobby, and that game's other lazy modules.
 * A module of a later screen also asks for the texts and styles that a first visit does without.
 */
const keepMainWhole = {
  name: "keep-main-whole",
  setup(bundler) {
    if (!bundler.initialOptions.splitting) return;
    bundler.onResolve({ filter: /^\./ }, async ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import" || path.endsWith(".tsv")) return undefined;
      const target = await bundler.resolve(path, { kind: "import-statement", resolveDir });
      return { path: relative(".", target.path), errors: target.errors, namespace: "lazy" };
    });
    bundler.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => {
      const lobbyPart = path.replace(/^(web\/src\/games\/\w+\/).*/, "$1index.ts");
      const wholes = lobbyPart !== path && existsSync(lobbyPart) ? [MAIN, lobbyPart] : [MAIN];
      const imports = wholes.map((whole) => `import "./${whole}";`);
      const isLater = path.startsWith("web/src/") && !isFirstEntry(path);
      if (isLater) imports.push('import { fetchRest } from "./web/src/i18n/rest.ts"; fetchRest();');
      return {
        contents: `${imports.join("")} export * from ${JSON.stringify(`./${path}`)};`,
        resolveDir: process.cwd(),
      };
    });
  },
};

/** The server's edition names web/src/pocket/ only in dead branches. This keeps its styles and start-up out too. */
const leaveOutPocket = {
  name: "leave-out-pocket",
  setup(bundler) {
    if (!IS_POCKET)
      bundler.onResolve({ filter: /^\.+\/pocket\// }, () => ({ external: true, sideEffects: false }));
  },
};

function bundle(constants, { plugins = [], write = true } = {}) {
  const assetLoader = IS_FILE ? "dataurl" : "file";
  return build({
    entryPoints: [MAIN],
    outdir: ASSETS,
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: !IS_FILE,
    minify: true,
    metafile: true,
    format: "esm",
    charset: "utf8",
    target: TARGETS,
    loader: { ".woff2": assetLoader, ".svg": assetLoader, ".tsv": "text" },
    define: { BUILD: JSON.stringify(constants), POCKET: `${IS_POCKET}` },
    conditions: IS_POCKET ? ["module", "pocket"] : ["module"],
    plugins: [leaveOutPocket, keepMainWhole, ...plugins],
    write,
    logLevel: "warning",
  });
}

const styleSheetOf = ({ outputFiles }) =>
  outputFiles.find(({ path }) => /^main-\w+\.css$/.test(basename(path))).text;

/** The style sheet once more, in the form that only old browsers fetch. */
async function writeLoweredStyles() {
  const lowered = await bundle({}, { plugins: [lowerStyles], write: false });
  return writeAsset("lowered", "css", UNIT_DEFAULTS + styleSheetOf(lowered));
}

/** It repeats the first screens' styles, so that the rules keep one order, whichever screen comes first. */
function writeAllStyles(whole) {
  const images = whole.outputFiles.filter(({ path }) => !/\.(js|css)$/.test(path));
  for (const { path, contents } of images) writeFileSync(path, contents);
  return writeAsset("all", "css", styleSheetOf(whole));
}

/** Names everything that the first screen needs, so that the browser asks for it in one round trip. */
function headTags(outputs) {
  const url = (path) => `assets/${basename(path)}`;
  const [script, entry] = Object.entries(outputs).find(([, file]) => file.entryPoint === MAIN);
  const chunks = entry.imports.filter(({ kind }) => kind === "import-statement");
  const font = Object.keys(outputs).find((path) => path.includes("nunito-western"));
  return [
    `<link rel="stylesheet" href="${url(entry.cssBundle)}">`,
    `<script type="module" src="${url(script)}"></script>`,
    ...chunks.map(({ path }) => `<link rel="modulepreload" href="${url(path)}">`),
    ...(font ? [`<link rel="preload" as="font" type="font/woff2" href="${url(font)}" crossorigin>`] : []),
  ];
}

/** The main style sheets already hold the styles of every lazy chunk. */
function removeChunkStyles(outputs) {
  for (const { entryPoint, cssBundle } of Object.values(outputs)) {
    if (cssBundle && entryPoint !== MAIN) rmSync(cssBundle, { force: true });
  }
}

rmSync(OUT, { recursive: true, force: true });
mkdirSync(ASSETS, { recursive: true });
generate();
await writeFonts();
const whole = await bundle({}, { write: false });
const first = firstFiles(whole.metafile);
const constants = {
  languages: writeTexts(first),
  loweredStyles: await writeLoweredStyles(),
  ...(!IS_FILE && { allStyles: writeAllStyles(whole) }),
  ...writePictures(),
  ...(IS_POCKET && writePocketAssets()),
};
const { metafile } = await bundle(constants, { plugins: IS_FILE ? [] : [onlyStylesOf(first)] });
removeChunkStyles(metafile.outputs);
const head = [...headTags(metafile.outputs), ...writeAppIcons()].join("\n    ");
writeFileSync(
  join(OUT, "index.html"),
  withNotices(read("web/index.html"), IS_FILE).replace("<!-- assets -->", head),
);
