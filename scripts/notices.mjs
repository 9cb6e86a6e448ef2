// The pocket and the downloads contain the libraries that a native build only links to, so they carry their licences.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const CORE = "build/wasm/sources";
const SERVER = "build/cross/sources";

const read = (/** @type {string} */ path) => readFileSync(path, "utf8");

const CORE_FILES = {
  Sandglass: "LICENSE",
  Jansson: `${CORE}/jansson/LICENSE`,
  utf8proc: `${CORE}/utf8proc/LICENSE.md`,
  Snowball: `${CORE}/snowball/COPYING`,
  libsodium: `${CORE}/libsodium/LICENSE`,
  fflate: "node_modules/fflate/LICENSE",
  "modern-gif and modern-palette": "node_modules/modern-gif/LICENSE",
  libcsv: `${CORE}/libcsv/COPYING.LESSER`,
};

const POCKET_FILES = {
  "wasi-libc": "/usr/share/doc/wasi-libc/copyright",
  // Debian's file for wasi-libc only points to these two.
  "The Apache License 2.0": "/usr/share/common-licenses/Apache-2.0",
  "CC0 1.0": "/usr/share/common-licenses/CC0-1.0",
  idb: "node_modules/idb/LICENSE",
  // The LGPL wants the library's source to go with each copy, and the file travels alone.
  "The source of libcsv: csv.h": `${CORE}/libcsv/csv.h`,
  "The source of libcsv: libcsv.c": `${CORE}/libcsv/libcsv.c`,
};

const SERVER_FILES = {
  libwebsockets: `${SERVER}/libwebsockets/LICENSE`,
  libuv: `${SERVER}/libuv1/LICENSE`,
  OpenSSL: `${SERVER}/openssl/LICENSE.txt`,
  SQLite: `${SERVER}/sqlite3/LICENSE.md`,
  libqrencode: `${SERVER}/qrencode/COPYING`,
  mimalloc: `${SERVER}/mimalloc/LICENSE`,
  musl: `${SERVER}/musl/COPYRIGHT`,
};

/** libsodium's own licence doesn't cover this file, which begins with its author's. */
const SHA256 = `${CORE}/libsodium/src/libsodium/crypto_hash/sha256/cp/hash_sha256_cp.c`;

function noticesWith(/** @type {Record<string, string>} */ files) {
  const texts = [
    ["SHA-256 in libsodium", read(SHA256).split("#include")[0]],
    ...Object.entries({ ...CORE_FILES, ...files }).map(([title, path]) => [title, read(path)]),
  ];
  const sections = texts.map(([title, text]) => `${title}\n${"=".repeat(title.length)}\n\n${text}`);
  return [read("NOTICE"), ...sections].join("\n\n");
}

export const pocketNotices = () => noticesWith(POCKET_FILES);

export function downloadNotices() {
  const [, zig] = execFileSync("zig", ["env"], { encoding: "utf8" }).match(/lib_dir = "(.*)"/);
  return noticesWith({ ...SERVER_FILES, "MinGW-w64": `${zig}/libc/mingw/COPYING` });
}
