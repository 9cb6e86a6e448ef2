// Writes a folder's files as a C asset table: embed.mjs NAME FOLDER OUTPUT [BROTLI_QUALITY]
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";

const [name, folder, output, quality] = process.argv.slice(2);

/** @returns {string[]} */
function listFiles(/** @type {string} */ prefix) {
  return readdirSync(join(folder, prefix), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? listFiles(`${prefix}${entry.name}/`) : [prefix + entry.name],
  );
}

/** A string literal compiles far faster than an array, and ends in the NUL that parsers want. */
function bytes(/** @type {Buffer} */ data) {
  const escaped = Array.from(data, (byte) => `\\${byte.toString(8)}`).join("");
  return `{"${escaped}", ${data.length}}`;
}

/** Leaves out an encoding that saves little, as for a font. */
function compressed(/** @type {Buffer} */ data, /** @type {(data: Buffer) => Buffer} */ compress) {
  const smaller = quality ? compress(data) : data;
  return smaller.length < data.length * 0.9 ? bytes(smaller) : "{0}";
}

// The client's texts are in its bundle. The server needs its window's, and in English those that it says too.
const SERVER_TEXTS = /\/interface\/window\.json$|^languages\/en\/interface\/(refusal|terms)\.json$/;
const paths = listFiles("").filter((path) => !path.includes("/interface/") || SERVER_TEXTS.test(path));
const rows = paths.sort().map((path) => {
  const data = readFileSync(join(folder, path));
  const gzip = compressed(data, (plain) => gzipSync(plain, { level: 9 }));
  const params = { [constants.BROTLI_PARAM_QUALITY]: Number(quality) };
  const brotli = compressed(data, (plain) => brotliCompressSync(plain, { params }));
  return `{${JSON.stringify(path)}, ${bytes(data)}, ${gzip}, ${brotli}},`;
});
writeFileSync(
  output,
  `#include "base/assets.h"
static const Asset FILES[] = {
${rows.join("\n")}
};
const AssetTable ${name} = {FILES, ${rows.length}};
`,
);
