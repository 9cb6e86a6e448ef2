// Every route of docs/reference/interface.md.
import assert from "node:assert/strict";
import { test } from "node:test";
import { upgradeStatus } from "./support/device.js";
import { LIMITS } from "./support/limits.js";
import { serve } from "./support/program.js";
import { requestText, Wire } from "./support/wire.js";

const UNKNOWN = "BBBBBB";

async function assertRefusal(pending, status, reason) {
  const response = await pending;
  const body = await response.json();
  assert.deepEqual([response.status, body.reason], [status, reason]);
  assert.ok(body.code && body.message);
}

test("pages come under a strict policy, and an unknown room or page says so", async (t) => {
  const server = await serve(t);
  const { code } = await server.createRoom();
  const found = ["", "tv", "print", "timer", `r/${code}`, `r/${code.toLowerCase()}/`, `r/${code}/tv?a=b`];
  const missing = [`r/${UNKNOWN}`, `r/${UNKNOWN}/tv`, "r/AEIOUA", `r/${code}B`, `r/${code}/x`, "no/page"];
  for (const path of [...found, ...missing]) {
    const response = await server.fetch(path);
    const [status, page] = found.includes(path) ? [200, "ok"] : [404, "missing"];
    assert.equal(response.status, status, path);
    assert.match(await response.text(), new RegExp(`<base href="/"[^]*data-page="${page}"`));
    assert.match(response.headers.get("content-security-policy"), /^default-src 'self';.*frame-ancestors/);
    assert.doesNotMatch(response.headers.get("content-security-policy"), /unsafe|\*/);
    assert.equal(response.headers.get("x-content-type-options"), "nosniff");
  }
});

test("the short forms redirect to the room", async (t) => {
  const server = await serve(t);
  assert.equal((await server.fetch("ktrwmb")).headers.get("location"), "/r/KTRWMB");
  assert.equal((await server.fetch("tv/ktrwmb")).headers.get("location"), "/r/KTRWMB/tv");
});

test("an asset is the same in each encoding, and may be cached for good", async (t) => {
  const server = await serve(t);
  const [path] = /assets\/main-\w+\.css/.exec(await (await server.fetch("")).text());
  const texts = new Set();
  for (const encoding of ["identity", "gzip", "br"]) {
    const response = await server.fetch(path, { headers: { "Accept-Encoding": encoding } });
    assert.equal(response.headers.get("content-encoding") ?? "identity", encoding);
    assert.match(response.headers.get("content-type"), /^text\/css/);
    assert.match(response.headers.get("cache-control"), /immutable/);
    texts.add(await response.text());
  }
  assert.equal(texts.size, 1);
  assert.equal((await server.fetch("assets/none.js")).status, 404);
});

test("a new room has a code and a 128-bit token, and a bad wish is refused", async (t) => {
  const server = await serve(t);
  const { code, token } = await server.createRoom("activity", "de");
  assert.match(code, /^[B-DF-HJ-NP-TV-Z]{6}$/);
  assert.match(token, /^[0-9a-f]{32}$/);
  const wishes = ["", "{", "[]", '{"game":"chess"}', '{"game":"leglos","language":7}', "[".repeat(20_000)];
  for (const wish of wishes) await assertRefusal(server.post("api/rooms", wish), 400, "bad_room");
  await assertRefusal(server.fetch("api/rooms"), 405, "wrong_method");
  await assertRefusal(server.post("healthz", "{}"), 405, "wrong_method");
  await assertRefusal(server.post("nowhere", "{}"), 404, "not_found");
  assert.equal(await server.metric("rooms_created_total"), 1);
});

test("an invitation names the host that was asked, and has a QR code", async (t) => {
  const server = await serve(t);
  const { code } = await server.createRoom();
  const { body } = await Wire.exchange(server, requestText(`GET /r/${code}/invite`));
  assert.deepEqual(JSON.parse(body), {
    url: `http://sandglass.test/r/${code}`,
    tv_url: `http://sandglass.test/tv/${code}`,
    secure_url: null,
  });
  assert.match(await (await server.fetch(`r/${code}/qr.svg`)).text(), /^<svg .*<path .*<\/svg>$/);
  await assertRefusal(server.fetch(`r/${UNKNOWN}/invite`), 404, "no_such_room");
  await assertRefusal(server.fetch(`r/${code}/ws`), 400, "no_upgrade");
});

test("term lists are read and decks are served", async (t) => {
  const server = await serve(t);
  const { terms } = await (await server.post("api/terms", "term,mode,points\nBär,act,4\n")).json();
  assert.deepEqual(terms, [{ term: "Bär", mode: "act", points: 4 }]);
  const bare = "Mäuse\nSchere\nSchneeflocke\nd\ne\nf\ng\nh";
  assert.deepEqual((await (await server.post("api/terms", bare)).json()).worths, [3, 4, 5, 3, 3, 3, 3, 6]);
  await assertRefusal(server.post("api/terms", ""), 422, "bad_list");
  const long = `cat\n${" ".repeat(LIMITS.MAX_TERM_LIST_BYTES - 7)}dog`;
  assert.equal((await (await server.post("api/terms", long)).json()).terms.length, 2);
  assert.equal((await (await server.fetch("api/deck/de")).json()).cards.length, 487);
  await assertRefusal(server.fetch("api/deck/xx"), 404, "not_found");
});

test("health and metrics answer, and name no room", async (t) => {
  const server = await serve(t);
  const { code } = await server.createRoom();
  assert.equal((await server.fetch("healthz")).status, 200);
  const text = await (await server.fetch("metrics")).text();
  assert.match(text, /^sandglass_rooms 1$/m);
  assert.ok(!text.includes(code));
  for (const line of text.trimEnd().split("\n")) assert.match(line, /^(# (HELP|TYPE) .+|\w+ [\d.e-]+)$/);
});

test("a socket's Origin must be missing, the Host's, or the public address's", async (t) => {
  const server = await serve(t, { flags: ["--public-url", "https://games.test:443/spiele/"] });
  const { code } = await server.createRoom();
  const ours = [undefined, `http://127.0.0.1:${server.port}`, "https://games.test"];
  const foreign = ["null", "http://127.0.0.1", "http://games.test", "https://games.test.other.test"];
  for (const origin of [...ours, ...foreign, `https://${"a".repeat(400)}.test`]) {
    assert.equal(await upgradeStatus(server, code, { origin }), ours.includes(origin) ? 101 : 403, origin);
  }
  assert.equal(await upgradeStatus(server, UNKNOWN), 404);
});

test("under a public path, a proxy may pass the path on or strip it", async (t) => {
  const server = await serve(t, { flags: ["--public-url", "https://games.test/spiele"] });
  const { code } = await server.createRoom();
  for (const prefix of ["", "spiele/"]) {
    assert.match(await (await server.fetch(`${prefix}r/${code}`)).text(), /<base href="\/spiele\/"/);
    const { url } = await (await server.fetch(`${prefix}r/${code}/invite`)).json();
    assert.equal(url, `https://games.test/spiele/r/${code}`);
    assert.equal((await server.fetch(prefix + code)).headers.get("location"), `/spiele/r/${code}`);
  }
});
