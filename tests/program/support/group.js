// A room with a device for each player, and the quickest ways through its game.
import { setTimeout as sleep } from "node:timers/promises";
import { Device } from "./device.js";

const STEP_MS = 50;

export class Group {
  /** Device n holds seat n, and the first is the host. */
  static async seat(server, game, { players = 4, settings = {}, language } = {}) {
    const { code, token } = await server.createRoom(game, language);
    const group = new Group(server, code, []);
    for (let i = 0; i < players; i++) {
      group.devices.push(await Device.join(server, code, i === 0 ? token : undefined));
      await group.devices[i].command("sit", { name: `Player ${i + 1}` });
    }
    await group.host.command("configure", { settings });
    // So that a test's latecomers needn't knock.
    await group.host.command("options", { locked: false });
    return group;
  }

  /** A game whose first timer runs. */
  static async begin(server, game, options) {
    const group = await Group.seat(server, game, options);
    await group.host.command("start");
    await group.sync();
    await group.maker.move("begin");
    return group.sync();
  }

  static drawing(server, settings) {
    return Group.begin(server, "activity", { settings: { modes: ["draw"], seconds: 600, ...settings } });
  }

  static async rejoin(server, code, tokens) {
    const devices = await Promise.all(tokens.map((token) => Device.join(server, code, token)));
    return new Group(server, code, devices).sync();
  }

  constructor(server, code, devices) {
    Object.assign(this, { server, code, devices });
  }

  get tokens() {
    return this.devices.map((device) => device.token);
  }

  get host() {
    return this.devices[0];
  }

  /** The artist's or performer's device. */
  get maker() {
    const { artist, performer } = this.host.game;
    return this.devices.find((device) => device.room.mine.includes(artist ?? performer));
  }

  get others() {
    return this.devices.filter((device) => device !== this.maker);
  }

  /** Waits until each device has all that the server had for it. */
  async sync() {
    // A refusal waits its turn behind the views. A ping would oblige the device to keep pinging.
    await Promise.all(this.devices.map((device) => device.attempt("no_such_command")));
    return this;
  }

  again() {
    return Group.rejoin(this.server, this.code, this.tokens);
  }

  draw(stroke, points, fields) {
    const { seat, game } = this.maker;
    this.maker.send({
      type: "ink",
      seat,
      prompt: game.prompt,
      stroke,
      color: 0,
      width: 1,
      points,
      ...fields,
    });
  }

  /** Makes the move that brings the game nearest to its end, with a point scored in each turn. */
  async step() {
    const { host, maker } = this;
    const { phase, table, team } = host.game;
    // Keeps below the commands that a device may send each second.
    await sleep(STEP_MS);
    if (host.room.paused) await host.command("resume");
    else if (host.room.game === "everyone_builds") await this.stepTogether(phase);
    else if (phase === "look" || phase === "ready") await maker.move("begin");
    else if (phase === "perform") await maker.move("award", { team });
    else if (phase !== "build") await host.move("next");
    else if (table.length === 0) await maker.move("lay", { kind: "short_stick", x: 2000, y: 1500, angle: 0 });
    else {
      await maker.move("award", { seats: [this.others[0].seat] });
      await this.sync();
      await host.move("pass");
    }
    return this.sync();
  }

  /** In Everyone builds, all lay one disk, and then guess the first tile. */
  async stepTogether(phase) {
    if (phase === "look") return this.host.move("begin");
    if (phase !== "build" && phase !== "guess") return this.host.move("next");
    for (const device of this.devices.filter(({ game }) => game.may[phase === "build" ? "done" : "guess"])) {
      if (phase === "build") await device.move("lay", { kind: "small_disk", x: 1000, y: 800, angle: 0 });
      await (phase === "build" ? device.move("done") : device.move("guess", { number: 1 }));
    }
  }

  async playUntil(phase) {
    while (this.host.game.phase !== phase) await this.step();
    return this;
  }

  close() {
    for (const device of this.devices) device.close();
  }
}
