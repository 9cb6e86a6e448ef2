// Costly input, under a cap on memory. bench/costs.mjs measures how much of the loop it takes.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { forgotten } from "../../bench/costs/coverage.mjs";
import { Device } from "./support/device.js";
import { Group } from "./support/group.js";
import { LIMITS } from "./support/limits.js";
import { eventually, loopMs, Program, RELEASE_PROGRAM, serve } from "./support/program.js";
import {
  BEHIND_PROXY,
  deafWires,
  from,
  largePicture,
  listOfSize,
  PING_OF_OBJECTS,
  sendControlFrames,
  storedRooms,
  times,
  UNFINISHED_HEADERS,
  unfinishedPosts,
} from "./support/spoilers.js";
import { requestText } from "./support/wire.js";

const CAP = ["prlimit", `--as=${400 * 2 ** 20}`];
const serveCapped = (t) => serve(t, { program: RELEASE_PROGRAM, wrapper: CAP, flags: BEHIND_PROXY });

test("the benchmark of floods forgets no route, message or move", () => {
  assert.deepEqual(forgotten(), []);
});

test("unread decks and lists and unfinished headers take little memory, and a class plays on", async (t) => {
  const server = await serve(t, { program: RELEASE_PROGRAM, wrapper: CAP });
  const group = await Group.seat(server, "leglos");
  const idleMegabytes = server.peakMegabytes;
  for (const [count, text] of [
    [3000, requestText("GET /api/deck/en")],
    [3000, UNFINISHED_HEADERS],
    [30, requestText("POST /api/terms", {}, listOfSize(50_000))],
  ]) {
    const wires = await deafWires(server, count, text);
    await group.host.command("options");
    // It waits in the same queue, so all before it have been served.
    await server.createRoom();
    assert.ok(server.peakMegabytes - idleMegabytes < 32, `${server.peakMegabytes} MB`);
    for (const { socket } of wires) socket.destroy();
  }
});

test("control frames are paid for, and a classmate of their sender plays on", async (t) => {
  const { server, devices, host } = await Group.seat(await serve(t, { program: RELEASE_PROGRAM }), "leglos");
  const [began, worked] = [performance.now(), loopMs(server.process.pid)];
  for (let i = 0; i < 2000; i++) sendControlFrames(devices[1]);
  for (let i = 0; i < 15; i++) await host.command("options").then(() => sleep(200));
  const allowedMs = LIMITS.ADDRESS_WORK_BURST / 1000 + (performance.now() - began) / 5;
  assert.ok(loopMs(server.process.pid) - worked < allowedMs);
  devices[1].close();
});

test("a long piece of work shows as the worst delay, though no timer is due", async (t) => {
  const server = await serve(t);
  assert.ok((await server.post("api/terms", listOfSize(1e6))).ok);
  assert.ok((await server.metric("worst_loop_delay_seconds")) >= 0.005);
});

test("a server that runs out of memory says so", async () => {
  const server = await new Program({ program: RELEASE_PROGRAM }).start();
  const { host } = await Group.seat(server, "activity", { players: 1 });
  execFileSync("prlimit", ["--pid", server.process.pid, "--data=1", "--core=0"]);
  host.send({ type: "set_terms", id: 9, data: btoa(listOfSize(LIMITS.MAX_TERM_LIST_BYTES)) });
  assert.deepEqual(await server.ended, [null, "SIGABRT"]);
  assert.match(server.stderr, /^sandglass: out of memory/);
});

test("unfinished uploads take little memory, from one address or many, and rooms can be made", async (t) => {
  const server = await serveCapped(t);
  for (const [headers, megabytes] of [
    [() => from(1), 30],
    [(i) => from(i % 100), 90],
  ]) {
    const wires = await unfinishedPosts(server, 300, headers);
    await eventually(() => wires.filter(({ unread }) => unread.includes(" 429 ")).length > 250);
    await Group.begin(server, "leglos");
    assert.ok(server.peakMegabytes < megabytes, `${server.peakMegabytes} MB`);
    for (const { socket } of wires) socket.destroy();
  }
  await eventually(async () => (await server.post("api/terms", listOfSize(1e6), from(1))).ok);
});

test("a host's message full of objects is refused before it is parsed", async (t) => {
  const { server, host } = await Group.seat(await serveCapped(t), "activity", { players: 1 });
  for (let i = 0; i < 3; i++) host.socket.send(PING_OF_OBJECTS);
  await host.until(() => host.all("error").length === 3);
  assert.equal(host.all("error")[0].reason, "bad_message");
  assert.ok(server.peakMegabytes < 30, `${server.peakMegabytes} MB`);
});

test("30 devices get a gallery picture of over 1 MiB at once, whole", async (t) => {
  const server = await serveCapped(t);
  const { group, coordinates } = await largePicture(server);
  const devices = await times(30, () => Device.join(server, group.code));
  const pictures = await times(30, (i) => devices[i].ask({ type: "get_picture", index: 0 }, "picture"));
  assert.ok(JSON.stringify(pictures[0]).length > 2 ** 20);
  for (const { ink } of pictures) assert.equal(ink.flatMap(({ points }) => points).length, coordinates);
  assert.ok(server.peakMegabytes < 60, `${server.peakMegabytes} MB`);
});

test("pages for stored rooms keep none of them in memory", async (t) => {
  const server = await serveCapped(t);
  const codes = await storedRooms(server, 1000);
  await times(20, async (i) => {
    while (codes.length > 0) {
      const response = await server.fetch(`r/${codes.pop()}`, { method: "HEAD", headers: from(i) });
      assert.equal(response.status, 200);
    }
  });
  assert.equal(await server.metric("rooms"), 0);
  await Group.begin(server, "leglos");
});

test("while a classmate tries codes, known tokens get back in, and a guess learns nothing", async (t) => {
  const group = await Group.seat(await serveCapped(t), "leglos");
  const { server, code } = group;
  await server.stop();
  await server.start();
  const exhaust = () =>
    eventually(async () => {
      const responses = await times(50, () => server.fetch("r/BBBBBB", { method: "HEAD" }));
      return responses.some(({ status }) => status === 429);
    });
  // A try comes back each second, and on a busy machine the stranger may get just that one.
  await eventually(async () => {
    await exhaust();
    const stranger = await Device.open(server, code);
    stranger.send({ type: "hello" });
    const [first] = await stranger.until(() => stranger.heard.length > 0 && stranger.heard);
    return first.reason === "too_many_codes";
  });
  await (await group.again()).host.command("start");
  await exhaust();
  assert.equal((await server.fetch(`r/${code}`)).status, 200);
});

test("a stranger's long lists are refused, and a host's is not", async (t) => {
  const { server, host } = await Group.seat(await serveCapped(t), "activity", { players: 1 });
  const list = listOfSize(200_000);
  const responses = await times(40, () => server.post("api/terms", list, from(1)));
  assert.ok(responses.some(({ status }) => status === 429));
  assert.equal((await server.post("api/terms", list, from(2))).status, 200);
  await host.command("set_terms", { data: btoa(list) });
});

test("a class of 36 on one address draws, guesses and reconnects, and meets no limit", async (t) => {
  const server = await serveCapped(t);
  const options = { players: 36, settings: { modes: ["draw"], seconds: 600 } };
  let group = await Group.begin(server, "activity", options);
  const everyone = [...group.devices];
  for (let turn = 0; turn < 4; turn++) {
    const guessers = group.devices.filter(({ game }) => game.may.guess);
    const drawing = (async () => {
      for (let stroke = 0; stroke < 30; stroke++) {
        group.draw(stroke, Array(24).fill(stroke));
        await sleep(50);
      }
    })();
    for (const text of ["is it a thing", "or another"]) {
      await times(guessers.length, (i) => guessers[i].move("guess", { text: `${text} ${i}` }));
    }
    await drawing;
    await group.sync();
    group.close();
    await times(36, async () => assert.equal((await server.fetch(`r/${group.code}`)).status, 200));
    group = await group.again();
    everyone.push(...group.devices);
    await group.others[0].until(({ ink }) => ink.length === 30 * 24);
    await (await (await group.step()).step()).step();
  }
  const reasons = everyone.flatMap((device) => device.all("error").map(({ reason }) => reason));
  assert.deepEqual(new Set(reasons), new Set(["unknown_command"]));
});
