// The pocket contains the libraries that the server only links to, so it carries their licences too.
import { readFileSync } from "node:fs";

const SOURCES = "build/wasm/sources";

const read = (/** @type {string} */ path) => readFileSync(path, "utf8");

const FILES = {
  Sandglass: "LICENSE",
  Jansson: `${SOURCES}/jansson/LICENSE`,
  utf8proc: `${SOURCES}/utf8proc/LICENSE.md`,
  Snowball: `${SOURCES}/snowball/COPYING`,
  libsodium: `${SOURCES}/libsodium/LICENSE`,
  "wasi-libc": "/usr/share/doc/wasi-libc/copyright",
  // Debian's file for wasi-libc only points to these two.
  "The Apache License 2.0": "/usr/share/common-licenses/Apache-2.0",
  "CC0 1.0": "/usr/share/common-licenses/CC0-1.0",
  idb: "node_modules/idb/LICENSE",
  fflate: "node_modules/fflate/LICENSE",
  libcsv: `${SOURCES}/libcsv/COPYING.LESSER`,
  // The LGPL wants the library's source to go with each copy, and the file travels alone.
  "The source of libcsv: csv.h": `${SOURCES}/libcsv/csv.h`,
  "The source of libcsv: libcsv.c": `${SOURCES}/libcsv/libcsv.c`,
};

/** libsodium's own licence doesn't cover this file, which begins with its author's. */
const SHA256 = `${SOURCES}/libsodium/src/libsodium/crypto_hash/sha256/cp/hash_sha256_cp.c`;

export function notices() {
  const texts = [
    ["SHA-256 in libsodium", read(SHA256).split("#include")[0]],
    ...Object.entries(FILES).map(([title, path]) => [title, read(path)]),
  ];
  const sections = texts.map(([title, text]) => `${title}\n${"=".repeat(title.length)}\n\n${text}`);
  return [read("NOTICE"), ...sections].join("\n\n");
}
