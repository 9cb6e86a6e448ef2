// A reverse proxy in front of the test server, which can be told to behave like a bad network.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { HOST } from "./server.js";

export class TestProxy {
  /** Whether WebSocket upgrades are passed on. */
  upgrades = true;
  tunnels = new Set();

  /** `prefix` is taken off each path, as a proxy for a sub-path does. Port 0 picks a free one. */
  static async start(server, { port = 0, prefix = "" } = {}) {
    const proxy = new TestProxy(server, prefix);
    await once(proxy.http.listen(port, "127.0.0.1"), "listening");
    proxy.url = `http://${HOST}:${proxy.http.address().port}${prefix}/`;
    return proxy;
  }

  constructor(server, prefix) {
    this.upstream = { host: "127.0.0.1", port: server.port };
    this.prefix = prefix;
    this.http = createServer((incoming, response) => this.forward(incoming, response));
    this.http.on("upgrade", (incoming, socket) => this.tunnel(incoming, socket));
  }

  forward(incoming, response) {
    const { url, method, headers } = incoming;
    if (!url.startsWith(this.prefix)) return response.writeHead(404).end();
    const path = url.slice(this.prefix.length);
    const outgoing = request({ ...this.upstream, path, method, headers, agent: false }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    incoming.pipe(outgoing.on("error", () => response.destroy()));
  }

  tunnel(incoming, browser) {
    browser.on("error", () => browser.destroy());
    if (!this.upgrades) return browser.end("HTTP/1.1 400 Bad Request\r\nConnection: close\r\n\r\n");
    const server = connect(this.upstream).on("error", () => server.destroy());
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    server.write(`GET ${incoming.url.slice(this.prefix.length)} HTTP/1.1\r\n${headers.join("")}\r\n`);
    browser.pipe(server).pipe(browser);
    this.tunnels.add({ browser, server });
  }

  /** The open sockets still carry commands, but their answers are lost, and nothing tells either end. */
  loseAnswers() {
    for (const { browser, server } of this.tunnels) server.unpipe(browser).resume();
  }

  stop() {
    for (const { browser, server } of this.tunnels) {
      browser.destroy();
      server.destroy();
    }
    this.http.close();
    this.http.closeAllConnections();
  }
}
