// Plays a whole game of Leg los! on a server that is already running: play.mjs URL
import assert from "node:assert/strict";
import { Bot } from "../browser/support/bot.js";

const server = { directUrl: process.argv[2] };

const page = await (await fetch(server.directUrl)).text();
const script = await fetch(server.directUrl + /src="(assets\/[^"]+)"/.exec(page)[1]);
assert.equal(script.status, 200);

const request = { method: "POST", body: '{"game":"leglos","language":"de"}' };
const room = await (await fetch(`${server.directUrl}api/rooms`, request)).json();
const players = [];
for (const token of [room.token, undefined, undefined]) {
  const player = await Bot.connect(server, room.code, token);
  await player.command("sit", { name: `Player ${players.length + 1}` });
  players.push(player);
}
const [host] = players;
await host.command("configure", { settings: { first_artist: 0 } });
await host.command("start");

for (const artist of players) {
  await artist.until(({ game }) => game?.artist === artist.seat);
  await artist.move("begin");
  await artist.move("lay", { kind: "long_stick", x: 2000, y: 1500, angle: 0 });
  await artist.move("award", { seats: [artist === host ? 1 : 0] });
  await host.until(({ game }) => game.prompt === artist.game.prompt);
  await host.move("pass");
  await host.move("next");
}

assert.equal(host.room.phase, "over");
assert.deepEqual(
  host.game.players.map((player) => player.score),
  [3, 2, 1],
);
for (const player of players) player.close();
console.log("Played a game to its end.");
