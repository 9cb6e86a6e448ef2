// Makes the core small for the wire. web/src/pocket/module.ts unpacks it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** The C library's iconv comes in one piece, and a third of the packed core would be its East Asian tables. */
const UNUSED_TABLE =
  /(\w+) +(\w+) +\S+\(iconv\.o\):\(\.rodata\.(?:gb18030|big5|hkscs|jis0208|rev_jis|ksc)\)/g;
/** The map's offsets leave out a section's header, which has fewer bytes than this. */
const MARGIN = 16;
/** xz makes it a fifth smaller than deflate does. A page must find memory for the whole dictionary. */
const XZ_OPTIONS = ["--check=crc32", "--lzma2=preset=9e,dict=2MiB"];

export const pack = (/** @type {Buffer} */ input) => execFileSync("xz", XZ_OPTIONS, { input });

/** No list is read in those encodings, so their tables become zeros, which take no room once packed. */
export function packCore() {
  const core = readFileSync("build/wasm/core.wasm");
  for (const [, offset, size] of readFileSync("build/wasm/core.map", "utf8").matchAll(UNUSED_TABLE)) {
    const start = Number.parseInt(offset, 16);
    core.fill(0, start + MARGIN, start + Number.parseInt(size, 16) - MARGIN);
  }
  return pack(core);
}
