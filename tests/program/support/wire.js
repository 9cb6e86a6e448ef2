// HTTP byte by byte, for what fetch would not send.
import { once } from "node:events";
import { connect } from "node:net";
import { eventually } from "./program.js";

export function requestText(line, headers = {}, body = "") {
  const length = body ? { "Content-Length": Buffer.byteLength(body) } : {};
  const lines = Object.entries({ Host: "sandglass.test", ...length, ...headers }).map((pair) =>
    pair.join(": "),
  );
  return `${line} HTTP/1.1\r\n${lines.join("\r\n")}\r\n\r\n${body}`;
}

export class Wire {
  static async open(server) {
    const wire = new Wire(connect({ host: "127.0.0.1", port: server.port, noDelay: true }));
    await once(wire.socket, "connect");
    return wire;
  }

  /** One request on a connection of its own. */
  static async exchange(server, text) {
    const wire = await Wire.open(server);
    const response = await wire.send(text).response();
    wire.socket.destroy();
    return response;
  }

  constructor(socket) {
    this.socket = socket;
    this.unread = "";
    this.closed = new Promise((resolve) => socket.on("close", resolve));
    socket.on("error", () => socket.destroy());
    socket.on("data", (bytes) => {
      this.unread += bytes.toString("latin1");
    });
  }

  send(text) {
    this.socket.write(text);
    return this;
  }

  /** The next whole response as `{status, head, body}`. Its status is null if the server hung up. */
  response() {
    return eventually(() => this.takeResponse() ?? (this.socket.destroyed && { status: null }));
  }

  takeResponse() {
    const start = this.unread.indexOf("\r\n\r\n") + 4;
    const head = this.unread.slice(0, start);
    const end = start + Number(/content-length: (\d+)/i.exec(head)?.[1] ?? 0);
    if (start < 4 || this.unread.length < end) return null;
    const body = this.unread.slice(start, end);
    this.unread = this.unread.slice(end);
    return { status: Number(head.split(" ")[1]), head, body };
  }
}
