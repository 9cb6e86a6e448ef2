// The STUN and TURN servers that a device is told of when it joins a call.
import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { test } from "node:test";
import { filesIn } from "./support/database.js";
import { Device } from "./support/device.js";
import { LIMITS } from "./support/limits.js";
import { assertRefused, LOOPBACK, runProgram, serve, tempFolder } from "./support/program.js";

const SECRET = "a-secret-for-this-test";
const TURN = "turn:127.0.0.1:3478?transport=udp,turns:[::1]:5349";

async function joinCall(server) {
  const { code, token } = await server.createRoom();
  const host = await Device.join(server, code, token);
  await host.command("options", { remote: true });
  const { configuration } = await host.ask({ type: "call_join" }, "call_joined");
  return { host, configuration };
}

test("there are none by default", async (t) => {
  const { configuration } = await joinCall(await serve(t));
  assert.deepEqual(configuration, { iceServers: [], iceTransportPolicy: "all" });
});

test("TURN credentials expire and are signed, and the secret stays in the server", async (t) => {
  const flags = ["--stun", "stun:127.0.0.1", "--turn", TURN, "--ice-policy", "relay"];
  const server = await serve(t, { flags, env: { SANDGLASS_TURN_SECRET: SECRET } });
  const before = Math.floor(Date.now() / 1000);
  const { host, configuration } = await joinCall(server);
  const [stun, turn] = configuration.iceServers;
  assert.deepEqual(stun, { urls: ["stun:127.0.0.1"] });
  assert.deepEqual(turn.urls, TURN.split(","));
  assert.equal(configuration.iceTransportPolicy, "relay");
  const issued = Number(turn.username.split(":")[0]) - LIMITS.TURN_CREDENTIAL_LIFETIME_S;
  // The kernel's coarse clock may be a tick behind.
  assert.ok(issued >= before - 1 && issued <= Date.now() / 1000);
  assert.equal(turn.credential, createHmac("sha1", SECRET).update(turn.username).digest("base64"));

  const metrics = await (await server.fetch("metrics")).text();
  await server.stop();
  const outputs = [JSON.stringify(host.heard), metrics, server.stdout, server.stderr];
  assert.ok([...outputs, ...Object.values(filesIn(server.data))].every((text) => !text.includes(SECRET)));
});

test("a bad address or a lone flag gives one line, without the secret", async () => {
  const usual = [...LOOPBACK, "--data", tempFolder()];
  const mistakes = [
    ["--stun", "sandglass.test"],
    ["--stun", "stun:sandglass.test,"],
    ["--stun", "stun:sandglass.test:65536"],
    ["--stun", "stun:sandglass.test?transport=udp"],
    ["--turn", "turn://sandglass.test", "--turn-secret", SECRET],
    ["--turn", TURN],
    ["--turn-secret", SECRET],
    ["--ice-policy", "relay"],
    ["--ice-policy", "some"],
  ];
  for (const mistake of mistakes) await assertRefused([...usual, ...mistake], new RegExp(mistake[0]));
  assert.equal(
    (await runProgram([...usual, `--turn-secrte=${SECRET}`])).stderr,
    "sandglass: unknown argument --turn-secrte; see --help\n",
  );
});
