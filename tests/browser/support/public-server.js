// The recipe in deploy/public, run for real: Caddy in front of the program, and coturn beside it.
// It takes the recipe's own ports, so it needs a network namespace to itself.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connect } from "node:tls";
import { expect } from "@playwright/test";
import { HOST, Server } from "./server.js";

const ROOT = join(import.meta.dirname, "../../..");
const INSTALL = join(ROOT, "deploy/public/install.sh");
/** scripts/setup.sh unpacks both servers there. */
const PATH = `${join(ROOT, "build/tools/bin")}:${process.env.PATH}`;

/** A certificate from Caddy's own authority, which stays out of the system's trust store. */
const CADDY_FOR_TESTS = "{\n local_certs\n skip_install_trust\n admin off\n}\nimport etc/caddy/Caddyfile\n";
const COTURN_FOR_TESTS = [
  "listening-ip=127.0.0.1",
  "relay-ip=127.0.0.1",
  "allow-loopback-peers",
  "allowed-peer-ip=127.0.0.1",
  "relay-threads=1",
];

function flagsOf(variables) {
  return [...variables.matchAll(/^SANDGLASS_(\w+)=(.*)$/gm)].map(
    ([, name, value]) => `--${name.toLowerCase().replaceAll("_", "-")}=${value}`,
  );
}

async function shakesHands() {
  const socket = connect({ host: "127.0.0.1", port: 443, servername: HOST, rejectUnauthorized: false });
  await once(socket, "secureConnect");
  socket.destroy();
}

export class PublicServer {
  url = `https://${HOST}/`;
  folder = mkdtempSync(join(tmpdir(), "sandglass-public-"));
  daemons = [];

  /** All but the relay. */
  async start() {
    execFileSync(INSTALL, [HOST], { env: { ...process.env, DESTDIR: this.folder } });
    const variables = readFileSync(join(this.folder, "etc/default/sandglass"), "utf8");
    const port = Number(/_PORT=(\d+)/.exec(variables)[1]);
    this.sandglass = new Server(port, flagsOf(variables));
    [, this.sandglass.password] = /_ROOM_PASSWORD=(.*)/.exec(variables);
    await this.sandglass.run();
    writeFileSync(join(this.folder, "Caddyfile"), CADDY_FOR_TESTS);
    await this.launch("caddy", ["run"]);
    await expect(shakesHands).toPass({ timeout: 30_000 });
  }

  async startRelay() {
    const configuration = join(this.folder, "etc/turnserver.conf");
    appendFileSync(configuration, `${COTURN_FOR_TESTS.join("\n")}\n`);
    await this.launch("turnserver", ["-c", configuration, "--pidfile=turn.pid", "--db=turn.sqlite"]);
  }

  async launch(program, args) {
    const { folder } = this;
    const env = { ...process.env, PATH, HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
    const daemon = spawn(program, args, { cwd: folder, env, stdio: "ignore" });
    await once(daemon, "spawn");
    this.daemons.push({ daemon, ended: once(daemon, "exit") });
  }

  async stop() {
    for (const { daemon, ended } of this.daemons) {
      daemon.kill("SIGKILL");
      await ended;
    }
    await this.sandglass?.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
