// HTTPS, with the program's own certificate and with a given one.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { get } from "node:https";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { Device } from "./support/device.js";
import { Group } from "./support/group.js";
import { assertRefused, LOOPBACK, Program, ROOT, serve, tempFolder } from "./support/program.js";
import { requestText, Wire } from "./support/wire.js";

const HTTPS = ["--https-port", "0"];
const filesIn = (folder) => ({ cert: join(folder, "tls-cert.pem"), key: join(folder, "tls-key.pem") });
const flagsFor = ({ cert, key }) => [...HTTPS, "--tls-cert", cert, "--tls-key", key];
const keptBy = (server) => new X509Certificate(readFileSync(filesIn(server.data).cert));
const openssl = (words, ...paths) =>
  execFileSync("openssl", [...words.split(" "), ...paths], { stdio: "pipe" });

function makeCertificate(folder = tempFolder()) {
  const files = filesIn(folder);
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 400 -subj /CN=test";
  openssl(`${request} -addext subjectAltName=DNS:sandglass.test -out`, files.cert, "-keyout", files.key);
  return files;
}

/** Trusts nothing but `cert`, and requires it to be for `servername`, or else for 127.0.0.1. */
async function getSecurely(server, path, cert, servername) {
  const options = { ca: readFileSync(cert), servername, agent: false };
  const [response] = await once(get(`https://127.0.0.1:${server.securePort}/${path}`, options), "response");
  return text(response);
}

test("its own certificate covers localhost and the machine's addresses, and is kept", async (t) => {
  const server = await serve(t, { flags: HTTPS });
  const { cert, key } = filesIn(server.data);
  assert.equal(await getSecurely(server, "healthz", cert), "ok\n");
  assert.equal(await getSecurely(server, "healthz", cert, "localhost"), "ok\n");
  const first = keptBy(server);
  for (const { address, scopeid } of Object.values(networkInterfaces()).flat()) {
    assert.ok(scopeid || first.checkIP(address), address);
  }
  assert.equal(statSync(key).mode & 0o077, 0);
  await server.stop();
  await server.start();
  assert.equal(keptBy(server).fingerprint256, first.fingerprint256);
});

test("its own certificate outlasts a change of IPv6 address, but not one of IPv4 address", async () => {
  const data = tempFolder();
  async function certificateWith(ipv4, ipv6, listen = "::") {
    const script = `ip address add ${ipv4} dev lo && ip address add ${ipv6} dev lo nodad && exec "$@"`;
    const server = await new Program({
      data,
      flags: [...HTTPS, "--listen", listen],
      wrapper: [join(ROOT, "scripts/loopback-only.sh"), "sh", "-c", script, "sh"],
    }).start();
    await server.stop();
    return keptBy(server);
  }
  const first = await certificateWith("192.0.2.1", "2001:db8::1");
  assert.ok(first.checkIP("192.0.2.1") && first.checkIP("2001:db8::1"));
  assert.equal((await certificateWith("192.0.2.1", "2001:db8::2")).fingerprint256, first.fingerprint256);
  assert.ok((await certificateWith("192.0.2.2", "2001:db8::2")).checkIP("192.0.2.2"));
  assert.ok((await certificateWith("192.0.2.2", "2001:db8::3", "2001:db8::3")).checkIP("2001:db8::3"));
});

const SPOILERS = {
  "has expired": ({ cert, key }) => writeFileSync(cert, openssl("x509 -days 0 -in", cert, "-signkey", key)),
  "lacks an address": ({ cert }) => makeCertificate(join(cert, "..")),
  "has a damaged key": ({ key }) => writeFileSync(key, "half a key"),
};

for (const [fault, spoil] of Object.entries(SPOILERS)) {
  test(`its own certificate is renewed when it ${fault}`, async (t) => {
    const server = await serve(t, { flags: HTTPS });
    await server.stop();
    spoil(filesIn(server.data));
    const spoiled = keptBy(server);
    await server.start();
    assert.notEqual(keptBy(server).serialNumber, spoiled.serialNumber);
    assert.equal(await getSecurely(server, "healthz", filesIn(server.data).cert), "ok\n");
  });
}

test("a given certificate serves pages and sockets, in the same rooms as HTTP", async (t) => {
  const files = makeCertificate();
  const server = await serve(t, { flags: flagsFor(files) });
  const { code, token } = await server.createRoom();
  assert.match(await getSecurely(server, `r/${code}`, files.cert, "sandglass.test"), /data-page="ok"/);

  const plain = await Device.join(server, code, token);
  await plain.command("sit", { name: "Player 1" });
  const { ticket } = await plain.ask({ type: "get_ticket" }, "ticket");
  const trust = { ca: readFileSync(files.cert), servername: "sandglass.test" };
  const secure = new Device(new WebSocket(`wss://127.0.0.1:${server.securePort}/r/${code}/ws`, trust));
  await once(secure.socket, "open");
  const { room } = await secure.ask({ type: "hello", ticket }, "view");
  assert.deepEqual([room.mine, room.host], [[0], true]);
  assert.equal(await plain.farewell(), "replaced");
});

test("readers whose sockets were full get all that waited, with TLS and without", async (t) => {
  const server = await serve(t, { flags: HTTPS });
  const group = await Group.drawing(server);
  const address = `wss://127.0.0.1:${server.securePort}/r/${group.code}/ws`;
  const secure = new Device(new WebSocket(address, { ca: readFileSync(filesIn(server.data).cert) }));
  await once(secure.socket, "open");
  await secure.ask({ type: "hello" }, "view");
  const readers = [secure, group.others[0]];
  const points = Array.from({ length: 512 }, (_, i) => 1000 + i);
  for (let stroke = 0; stroke < 100; stroke++) group.draw(stroke, points);
  await group.sync();

  // Each replay is 260 KB, and together they are more than a socket holds.
  for (const reader of readers) reader.socket.pause();
  for (let round = 0; round < 24; round++) {
    for (const reader of readers) {
      reader.send({ type: "get_ink" });
      reader.socket.ping("?");
    }
    await group.maker.command("rename", { seat: group.maker.seat, name: `Round ${round}` });
    await sleep(40);
  }
  group.draw(100, [7, 7]);
  for (const reader of readers) {
    reader.socket.resume();
    await reader.until(() => reader.all("ink").at(-1)?.stroke === 100);
    assert.deepEqual(reader.ink.slice(-514), [...points, 7, 7]);
    assert.equal(reader.room.seats[group.maker.seat].name, "Round 23");
  }
});

test("plain HTTP on the secure port, or a refused handshake, costs only that connection", async (t) => {
  const server = await serve(t, { flags: HTTPS });
  const answer = await Wire.exchange({ port: server.securePort }, requestText("GET /healthz"));
  assert.equal(answer.status, null);
  await assert.rejects(getSecurely(server, "healthz", makeCertificate().cert), /self.signed/);
  assert.equal(await getSecurely(server, "healthz", filesIn(server.data).cert), "ok\n");
});

test("the invitation names the secure address, if there is one", async (t) => {
  async function secureUrl(flags, host = "sandglass.test:8080") {
    const server = await serve(t, { flags });
    const { code } = await server.createRoom();
    const { body } = await Wire.exchange(server, requestText(`GET /r/${code}/invite`, { Host: host }));
    const url = JSON.parse(body).secure_url?.replace(code, "CODE");
    return flags === HTTPS ? url.replace(`:${server.securePort}/`, ":PORT/") : url;
  }
  assert.equal(await secureUrl([]), undefined);
  assert.equal(await secureUrl(HTTPS), "https://sandglass.test:PORT/r/CODE");
  assert.equal(await secureUrl(HTTPS, "[fd00::5]:8080"), "https://[fd00::5]:PORT/r/CODE");
  assert.equal(
    await secureUrl(["--public-url", "https://sandglass.test/play/"]),
    "https://sandglass.test/play/r/CODE",
  );
});

test("a bad file, a lone flag or a port in use gives one line", async (t) => {
  const [good, other] = [makeCertificate(), makeCertificate()];
  const locked = `${good.key}.locked`;
  openssl("pkey -aes128 -passout pass:word -in", good.key, "-out", locked);
  const mistakes = [
    [flagsFor({ ...good, cert: `${good.cert}.gone` }), /certificate \S+\.gone: No such file/],
    [flagsFor({ ...good, cert: good.key }), /certificate \S+: it is not in PEM/],
    [flagsFor({ ...good, key: other.key }), /key \S+: it must be the certificate's key/],
    [flagsFor({ ...good, key: locked }), /without a password/],
    [[...HTTPS, "--tls-cert", good.cert], /--tls-key/],
    [["--tls-cert", good.cert, "--tls-key", good.key], /--https-port/],
    [["--https-port", "secure"], /--https-port/],
    [["--https-port", `${(await serve(t)).port}`], /in use/],
  ];
  for (const [flags, cause] of mistakes)
    await assertRefused([...LOOPBACK, "--data", tempFolder(), ...flags], cause);
});
