// The core as the pocket ships it, held against the server.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { languageCodes, readTexts } from "../../scripts/web/texts.mjs";
import { sql } from "../program/support/database.js";
import { RELEASE_PROGRAM, serve, tempFolder } from "../program/support/program.js";

const [{ text: code }] = buildSync({
  stdin: { contents: 'export * from "./core"; export * from "./record";', resolveDir: "web/src/pocket" },
  bundle: true,
  format: "esm",
  write: false,
}).outputFiles;
const { Core, Changes } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
const module = new WebAssembly.Module(
  execFileSync("xz", ["-dc", "build/wasm/core.bin"], { maxBuffer: Infinity }),
);

const LIST =
  "Begriff;Art;Punkte\r\nKäsebrötchen;Zeichnen;5\r\nZa\u0308hne putzen 🪥;Pantomime;\r\nkäsebrötchen;;";
const utf32 = (text) => Buffer.from(Uint32Array.from(text, (letter) => letter.codePointAt(0)).buffer);
const withByte = (byte) => Buffer.from([...Buffer.from("Hund\nGr\xfc", "latin1"), byte, 0x65]);

/** The two builds have different C libraries, and so different `iconv`s. */
const FILES = [
  ...[LIST, `\ufeff${LIST}`].flatMap((text) => [
    Buffer.from(text),
    Buffer.from(text, "utf16le"),
    Buffer.from(text, "utf16le").swap16(),
    utf32(text),
    utf32(text).swap32(),
  ]),
  Buffer.from("\ufeffHund\n\ud83dKatze", "utf16le"),
  Buffer.from("\ufeffHund\nKatze", "utf16le").subarray(0, -1),
  Buffer.from("\xef\xbb\xbfHund\nB\xe4r", "latin1"),
  Buffer.from("Mond,singen\nSonne,draw"),
  Buffer.alloc(0),
  ...Array.from({ length: 32 }, (_, index) => withByte(0x80 + index)),
];

test("lists and decks are read as the server reads them", async (t) => {
  const server = await serve(t, { program: RELEASE_PROGRAM });
  const core = await Core.start(module, new Changes());
  const asReply = async (response) =>
    response.ok
      ? { ok: true, body: await response.json() }
      : { ok: false, refusal: { ...(await response.json()), type: "error" } };
  assert.equal(core.readList(FILES[0]).body.terms[1].term, "Zähne putzen 🪥");
  for (const file of FILES) {
    assert.deepEqual(
      core.readList(file),
      await asReply(await server.post("api/terms", file)),
      file.toString("hex"),
    );
  }
  for (const language of [...languageCodes(), "xx"]) {
    assert.deepEqual(core.deck(language), await asReply(await server.fetch(`api/deck/${language}`)));
  }
});

test("rooms that a server has stored open in the pocket, with their tokens, secrets and lists", async () => {
  const data = tempFolder();
  sql(data, readFileSync("tests/fixtures/format-1.sql", "utf8"));
  const rows = (query) => JSON.parse(sql(data, `.mode json\n${query};`));
  const states = rows(
    "SELECT code, clock_ms AS clockMs, body AS snapshot FROM rooms JOIN snapshots USING (code)",
  );
  const parts = rows("SELECT code, kind, number, part AS sequence, body FROM parts");
  for (const { code, game, phase, tokens, secrets } of JSON.parse(
    readFileSync("tests/fixtures/format-1.json"),
  )) {
    const room = new Changes();
    room.add({
      ...states.find((row) => row.code === code),
      erased: [],
      parts: parts.filter((row) => row.code === code),
    });
    const core = await Core.start(module, room);
    for (const [seat, token] of tokens.entries()) {
      const link = core.openLink(code).body;
      core.receive(link, JSON.stringify({ type: "hello", token }));
      while (core.peekCommit()) core.completeCommit();
      const view = core
        .takeFrames(link)
        .flatMap((frame) => JSON.parse(frame))
        .findLast(({ type }) => type === "view");
      const secret = view.game?.secret?.number ?? view.game?.secret?.term ?? null;
      assert.deepEqual([view.room.game, view.game?.phase ?? "lobby", view.room.mine], [game, phase, [seat]]);
      assert.equal(secret, secrets[seat]);
      assert.ok(view.room.terms.listed > 0);
    }
  }
});

test("each text that the pocket replaces exists", () => {
  const texts = readTexts("en");
  const replaced = Object.keys(texts).flatMap((key) => key.match(/^pocket\.instead\.(.+)/)?.[1] ?? []);
  assert.ok(replaced.length > 0);
  assert.deepEqual(
    replaced.filter((key) => !(key in texts)),
    [],
  );
});
