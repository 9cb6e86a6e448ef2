// Plays a room into each phase of each game, kills the server, and writes its data as
// tests/fixtures/format-N.sql and .json. Run it once for a new format, after `make test-build`.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "../tests/program/support/database.js";
import { Group } from "../tests/program/support/group.js";
import { Program, ROOT } from "../tests/program/support/program.js";

const PHASES = {
  leglos: ["lobby", "look", "build", "tally", "over"],
  activity: ["lobby", "ready", "perform", "result", "over"],
  // The guess comes last, since its timer is short.
  everyone_builds: ["lobby", "look", "build", "tally", "over", "guess"],
};
const SETTINGS = {
  leglos: { seconds: 600 },
  everyone_builds: { seconds: 600, rounds: 2 },
  activity: { seconds: 600, short_track: true, modes: ["draw"] },
};

async function makePicture(group) {
  if (group.host.room.game !== "activity") {
    await (group.maker ?? group.host).move("lay", { kind: "large_disk", x: 1000, y: 800, angle: 0 });
  } else {
    group.draw(0, [100, 200, 300, 400]);
    await group.maker.move("partly");
  }
  await group.sync();
}

async function playInto(server, game, phase) {
  const group = await Group.seat(server, game, { settings: SETTINGS[game], language: "de" });
  await group.host.command("set_terms", {
    data: Buffer.from("Baumhaus,draw,4\nOmas Bär\n").toString("base64"),
  });
  await group.devices[1].command("add_term", { text: "Schulhof" });
  if (phase === "lobby") return group.sync();

  // A whole turn comes first, for scores, seen cards and the gallery.
  const [opening, timed, ending] = PHASES[game].slice(1);
  await group.host.command("start");
  await group.sync();
  for (const next of [timed, ending, opening]) {
    await group.playUntil(next);
    if (next === timed) await makePicture(group);
  }
  if (phase !== opening) await makePicture(await group.playUntil(timed));
  return group.playUntil(phase);
}

const server = await new Program().start();
const rooms = [];
for (const [game, phases] of Object.entries(PHASES)) {
  for (const phase of phases) {
    const { code, tokens, host, devices } = await playInto(server, game, phase);
    // This commit takes the latest ink with it.
    await host.command("options");
    const secrets = devices.map((device) => device.game?.secret?.number ?? device.game?.secret?.term ?? null);
    const points = (host.game?.players ?? host.game?.teams)?.map((entry) => entry.score ?? entry.position);
    rooms.push({ game, phase, code, tokens, secrets, points, gallery: host.room.gallery });
  }
}
await server.crash();

const format = sql(server.data, "PRAGMA user_version");
const path = join(ROOT, `tests/fixtures/format-${format}`);
const dump = `${sql(server.data, ".dump")}\nPRAGMA user_version = ${format};\n`;
// A released format's fixture never changes.
writeFileSync(`${path}.sql`, dump, { flag: "wx" });
writeFileSync(`${path}.json`, `[\n${rooms.map((room) => JSON.stringify(room)).join(",\n")}\n]\n`);
