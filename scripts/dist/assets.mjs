// Writes what all the downloads share into build/download/assets: the embedded files, and the icon.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { downloadNotices } from "../notices.mjs";

const ASSETS = "build/download/assets";
const WEB = "build/download/web";
const BEST_COMPRESSION = "11";

function embed(/** @type {string} */ name, /** @type {string} */ folder, /** @type {string[]} */ ...quality) {
  execFileSync(process.execPath, ["scripts/embed.mjs", name, folder, `${ASSETS}/${name}.c`, ...quality]);
}

/** An icon file with one picture, which may be a PNG as it is. */
function iconOf(/** @type {Buffer} */ png) {
  const header = Buffer.alloc(22);
  const fields = { kind: 2, count: 4, width: 6, height: 7, planes: 10, bits: 12, size: 14, start: 18 };
  header.writeUInt16LE(1, fields.kind);
  header.writeUInt16LE(1, fields.count);
  header.writeUInt8(png.readUInt32BE(16), fields.width);
  header.writeUInt8(png.readUInt32BE(20), fields.height);
  header.writeUInt16LE(1, fields.planes);
  header.writeUInt16LE(32, fields.bits);
  header.writeUInt32LE(png.length, fields.size);
  header.writeUInt32LE(header.length, fields.start);
  return Buffer.concat([header, png]);
}

rmSync(WEB, { recursive: true, force: true });
cpSync("build/web", WEB, { recursive: true });
writeFileSync(`${WEB}/notices.txt`, downloadNotices());

mkdirSync(ASSETS, { recursive: true });
embed("WEB_ASSETS", WEB, BEST_COMPRESSION);
embed("CONTENT_ASSETS", "content");
embed("PACKAGED_ASSETS", "build/generated/content");
embed("MODEL_ASSETS", "build/generated/models");
writeFileSync(`${ASSETS}/icon.ico`, iconOf(readFileSync("web/icons/icon-192.png")));
