// A device without a browser, for the seats that a test is not about.
import { EventEmitter, once } from "node:events";
import WebSocket from "ws";

const PATIENCE_MS = 15_000;

export class Bot extends EventEmitter {
  static async connect(server, code, token, beside) {
    const bot = new Bot(new WebSocket(`${server.directUrl.replace("http", "ws")}r/${code}/ws`));
    await once(bot.socket, "open");
    bot.send({ type: "hello", token, beside });
    await bot.until(() => bot.room);
    return bot;
  }

  constructor(socket) {
    super();
    this.socket = socket;
    this.answers = new Map();
    // A test may kill the server on purpose.
    socket.on("error", () => socket.terminate());
    socket.on("message", (frame) => {
      for (const message of JSON.parse(frame)) this.receive(message);
    });
  }

  /** The first seat of this device. */
  get seat() {
    return this.room.mine[0];
  }

  receive(message) {
    if (message.type === "welcome") Object.assign(this, { token: message.token, lastId: message.last_id });
    if (message.type === "view") Object.assign(this, { room: message.room, game: message.game });
    if (message.id !== undefined) this.answers.set(message.id, message);
    this.emit("message", message);
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** Waits until `condition({room, game})` holds, and returns its value. */
  async until(condition) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!condition(this)) {
      await once(this, "message", { signal }).catch(() => {
        throw new Error(
          `Still not true: ${condition}\n${JSON.stringify({ room: this.room, game: this.game })}`,
        );
      });
    }
    return condition(this);
  }

  /** Returns the answer, which may be a refusal. */
  attempt(type, fields = {}) {
    const id = ++this.lastId;
    this.send({ ...fields, type, id });
    return this.until(() => this.answers.get(id));
  }

  /** Throws on a refusal. */
  async command(type, fields) {
    const answer = await this.attempt(type, fields);
    if (answer.type !== "ok") throw new Error(`${type} was refused: ${answer.message}`);
    return answer;
  }

  /** A command from this device's first seat, unless `fields` names another, for the current prompt. */
  move(type, fields) {
    return this.command(type, { seat: this.seat, prompt: this.game.prompt, ...fields });
  }

  close() {
    this.socket.terminate();
  }
}
