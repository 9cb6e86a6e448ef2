// PostgreSQL, two servers, and HAProxy with the shipped configuration, all on loopback.
import { execFileSync } from "node:child_process";
import { answersOk, Daemon, freePort, fromRoot } from "./daemon.mjs";
import { Postgres } from "./postgres.mjs";

const SERVER_NAMES = ["one", "two"];

/** The name of HAProxy's user (`-un`) or group (`-gn`). Only root can change to another. */
function proxyAccount(/** @type {string} */ flag) {
  return execFileSync("id", [flag, ...(process.getuid() === 0 ? ["nobody"] : [])], {
    encoding: "utf8",
  }).trim();
}

class Server extends Daemon {
  /**
   * @param {string[]} command
   * @param {string} database
   * @param {number} port
   */
  constructor(command, database, port) {
    const directUrl = `http://127.0.0.1:${port}/`;
    const flags = ["--listen", "127.0.0.1", "--port", `${port}`, "--trusted-proxy", "127.0.0.1"];
    const env = { ...process.env, SANDGLASS_DATABASE: database };
    super([...command, ...flags], { env }, () => answersOk(`${directUrl}healthz`));
    this.port = port;
    this.directUrl = directUrl;
  }

  /** The value of `sandglass_NAME` in /metrics. */
  async metric(/** @type {string} */ name) {
    const text = await (await fetch(`${this.directUrl}metrics`)).text();
    return Number(new RegExp(`^sandglass_${name} (.*)$`, "m").exec(text)[1]);
  }
}

export class Cluster {
  /** @type {Server[]} */
  servers = [];

  /** @param {{ port?: number, program?: string, flags?: string[] }} options */
  static async start({ port, program = fromRoot("build/sandglass"), flags = [] } = {}) {
    const postgres = await Postgres.create();
    const cluster = new Cluster(postgres, port ?? (await freePort()));
    while (cluster.servers.length < SERVER_NAMES.length) {
      cluster.servers.push(await new Server([program, ...flags], cluster.database, await freePort()).start());
    }
    await cluster.startProxy();
    return cluster;
  }

  constructor(/** @type {Postgres} */ postgres, /** @type {number} */ port) {
    this.postgres = postgres;
    this.database = postgres.addDatabase();
    this.port = port;
    this.directUrl = `http://127.0.0.1:${port}/`;
  }

  async startProxy() {
    const stats = `127.0.0.1:${await freePort()}`;
    this.statsUrl = `http://${stats}/`;
    const env = {
      SANDGLASS_STATS: stats,
      SANDGLASS_PROXY_USER: proxyAccount("-un"),
      SANDGLASS_PROXY_GROUP: proxyAccount("-gn"),
      SANDGLASS_FRONT: `127.0.0.1:${this.port}`,
      SANDGLASS_ONE: `127.0.0.1:${this.servers[0].port}`,
      SANDGLASS_TWO: `127.0.0.1:${this.servers[1].port}`,
      SANDGLASS_MAX_CONNECTIONS: "1000",
    };
    const command = [
      fromRoot("build/tools/bin/haproxy"),
      "-db",
      "-f",
      fromRoot("deploy/cluster/haproxy.cfg"),
    ];
    this.proxy = await new Daemon(command, { env }, () => answersOk(`${this.directUrl}readyz`)).start();
  }

  /** Whether both servers are ready, and the proxy's stats show that. */
  async isWhole() {
    const stats = await (await fetch(`${this.statsUrl};csv`)).text();
    const isUp = (/** @type {string} */ row) => new RegExp(`^${row},.*,UP,`, "m").test(stats);
    const areReady = await Promise.all(this.servers.map(({ directUrl }) => answersOk(`${directUrl}readyz`)));
    return (
      !areReady.includes(false) &&
      SERVER_NAMES.every((name) => isUp(`rooms,${name}`) && isUp(`ready,${name}`))
    );
  }

  fetch(/** @type {string} */ path, /** @type {RequestInit} */ options = {}) {
    return fetch(this.directUrl + path, options);
  }

  /** @returns {Promise<{ code: string, token: string }>} */
  async createRoom(game = "leglos", language = "en") {
    const response = await this.fetch("api/rooms", {
      method: "POST",
      body: JSON.stringify({ game, language }),
    });
    if (!response.ok) throw new Error(`No room was created: ${await response.text()}`);
    return response.json();
  }

  /** Resolves to the servers' exit statuses. */
  async stop() {
    const statuses = await Promise.all(this.servers.map((server) => server.stop()));
    await Promise.all([this.proxy.stop(), this.postgres.stop()]);
    return statuses;
  }
}
