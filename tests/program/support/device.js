// A bot that keeps all it hears, and that can be held back from saying hello.
import { once } from "node:events";
import WebSocket from "ws";
import { Bot } from "../../browser/support/bot.js";
import { eventually } from "./program.js";
import { postgres } from "./store.js";

const PATIENCE_MS = 60_000;

export class Device extends Bot {
  /** An open socket that has sent nothing. `options` are those of ws. */
  static async open(server, code, options) {
    const device = new Device(new WebSocket(`ws://127.0.0.1:${server.port}/r/${code}/ws`, options));
    await once(device.socket, "open");
    return device;
  }

  static async join(server, code, token, options) {
    const device = await Device.open(server, code, options);
    device.send({ type: "hello", token });
    await device.until(() => device.room);
    return device;
  }

  constructor(socket) {
    super(socket);
    this.setMaxListeners(0);
    this.heard = [];
    /** Resolves to the close code. */
    this.closed = new Promise((resolve) => socket.on("close", resolve));
  }

  receive(message) {
    this.heard.push(message);
    super.receive(message);
  }

  all(type) {
    return this.heard.filter((message) => message.type === type);
  }

  /** Sends a message without an id, and returns the next one of `answerType`. */
  ask(message, answerType) {
    const before = this.all(answerType).length;
    this.send(message);
    return this.until(() => this.all(answerType)[before]);
  }

  /** The coordinates of all ink so far. */
  get ink() {
    return this.all("ink").flatMap((batch) => batch.points);
  }

  /** Waits for the close, and returns the reason of the last error. */
  async farewell() {
    await eventually(() => this.socket.readyState === WebSocket.CLOSED, PATIENCE_MS);
    return this.all("error").at(-1)?.reason;
  }
}

/** The HTTP status with which a socket is answered: 101 if it opens. On PostgreSQL, a frame says the same. */
export async function upgradeStatus(server, code, options) {
  try {
    const device = await Device.open(server, code, options);
    if (postgres) device.send({ type: "ping" });
    const refusal = postgres && (await device.until(() => device.all("error")[0]));
    device.close();
    return { no_such_room: 404, damaged: 410 }[refusal?.reason] ?? 101;
  } catch (error) {
    return Number(/response: (\d+)/.exec(error.message)?.[1]);
  }
}
