// --open, which is what a double click on the download does.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import test from "node:test";
import { readTexts } from "../../scripts/web/texts.mjs";
import { fakeBrowser } from "./support/browser.js";
import { eventually, LOOPBACK, Program, runProgram, serve, tempFolder } from "./support/program.js";

const ENGLISH = { LANGUAGE: "en" };

test("it opens the start page, speaks the user's language, and stops cleanly with its window", async () => {
  const browser = fakeBrowser();
  const env = { ...browser.env, LANGUAGE: "", LC_ALL: "de_AT.UTF-8" };
  const server = await new Program({ flags: ["--open"], env }).start();
  await eventually(() => browser.opened().length > 0);
  assert.deepEqual(browser.opened(), [server.directUrl]);
  await server.stop("SIGHUP");
  const texts = readTexts("de");
  for (const key of ["running", "here", "stop"]) {
    assert.ok(server.stdout.includes(texts[`window.${key}`].replace("{url}", server.directUrl)), key);
  }
});

test("a second start opens the one that runs, also after a crash", async (t) => {
  const browser = fakeBrowser();
  const env = { ...browser.env, LANGUAGE: "xx" };
  const server = await serve(t, { flags: ["--open"], env });
  await server.crash();
  await server.start();
  const second = await runProgram(["--open", ...LOOPBACK, "--data", server.data], env);
  assert.deepEqual(second, {
    status: 0,
    stdout: `Sandglass is already running, at ${server.directUrl}\n`,
    stderr: "",
  });
  await eventually(() => browser.opened().filter((url) => url === server.directUrl).length === 2);
});

test("it takes another port in place of the default, but not in place of one that was named", async (t) => {
  // If that fails, the port is in use all the same.
  const other = createServer();
  await new Promise((resolve) => other.on("error", resolve).listen(8080, "127.0.0.1", resolve));
  t.after(() => other.close());
  const env = { ...fakeBrowser().env, ...ENGLISH };
  const args = () => ["--open", "--listen", "127.0.0.1", "--data", tempFolder()];
  const { port } = await serve(t, { args: args(), env });
  assert.ok(port > 8080 && port <= 8100, `${port}`);
  const named = await runProgram([...args(), "--port", `${port}`], env);
  assert.equal(named.status, 1);
  assert.match(named.stderr, /in use/);
});

test("a folder that can't be made is explained, and opens nothing", async () => {
  const browser = fakeBrowser();
  const file = join(tempFolder(), "file");
  writeFileSync(file, "");
  const env = { ...browser.env, ...ENGLISH, SANDGLASS_OPEN: "yes" };
  const { status, stdout, stderr } = await runProgram([...LOOPBACK, "--data", join(file, "rooms")], env);
  assert.equal(status, 1);
  assert.match(stdout, /^Sandglass can't start/);
  assert.match(stderr, /^sandglass: can't use the data folder [^\n]+\n$/);
  assert.deepEqual(browser.opened(), []);
});
