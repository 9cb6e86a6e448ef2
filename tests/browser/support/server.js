// Runs the real program on loopback, with a data folder of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

/** Browsers treat localhost as secure, which would hide what phones lack over plain HTTP. */
export const HOST = "sandglass.test";

const PROGRAM =
  process.env.SANDGLASS_PROGRAM ?? fileURLToPath(new URL("../../../build/sandglass", import.meta.url));

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

export class Server {
  /** `flags` are added to the command line. */
  static async start(flags = []) {
    const server = new Server(await freePort(), flags);
    await server.run();
    return server;
  }

  constructor(port, flags) {
    this.port = port;
    this.flags = flags;
    this.data = mkdtempSync(join(tmpdir(), "sandglass-"));
    /** For browsers. */
    this.url = `http://${HOST}:${port}/`;
    /** For Node, which doesn't know the host name. */
    this.directUrl = `http://127.0.0.1:${port}/`;
  }

  /** Starts the program, or starts it again on the same port and data. */
  async run() {
    const usual = [
      "--listen",
      "127.0.0.1",
      "--port",
      `${this.port}`,
      "--data",
      this.data,
      "--rooms-per-hour",
      "0",
    ];
    this.process = spawn(PROGRAM, [...usual, ...this.flags], { stdio: ["ignore", "ignore", "pipe"] });
    let log = "";
    this.process.stderr.on("data", (text) => {
      log += text;
    });
    await once(this.process, "spawn");
    while (!(await fetch(`${this.directUrl}healthz`).catch(() => null))) {
      if (!this.running) throw new Error(`The server did not start: ${log}`);
      await sleep(25);
    }
  }

  get running() {
    return this.process.exitCode === null && this.process.signalCode === null;
  }

  async kill(signal = "SIGKILL") {
    if (!this.running) return;
    this.process.kill(signal);
    await once(this.process, "exit");
  }

  async stop() {
    await this.kill("SIGTERM");
    rmSync(this.data, { recursive: true, force: true });
  }

  /** Returns the room's `code` and the host's `token`. */
  async createRoom(game, language = "en") {
    const response = await fetch(`${this.directUrl}api/rooms`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ game, language, password: this.password }),
    });
    if (response.status !== 201) throw new Error(`No room was created: ${await response.text()}`);
    return response.json();
  }
}
