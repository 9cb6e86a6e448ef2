// Fixtures and probes for calls between browsers with fake cameras and microphones.
import { networkInterfaces } from "node:os";
import { test as base, expect } from "./players.js";
import { PublicServer } from "./public-server.js";
import { button, dialog } from "./room.js";
import { freePort, HOST, Server } from "./server.js";

/** A new attempt to connect may be half a minute away. */
export const patiently = expect.configure({ timeout: 60_000 });

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      expect(Object.keys(networkInterfaces()), "Run this with scripts/loopback-only.sh").toEqual(["lo"]);
      const port = await freePort();
      const server = await Server.start(["--https-port", `${port}`]);
      server.secureUrl = `https://${HOST}:${port}/`;
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  publicServer: async ({ table }, use) => {
    const publicServer = new PublicServer();
    try {
      await publicServer.start();
      table.server = publicServer.sandglass;
      table.server.secureUrl = publicServer.url;
      await use(publicServer);
    } finally {
      await publicServer.stop();
    }
  },
});

/** A remote room with a bot on each seat, the host first. */
export async function remoteRoom(table, game, names, settings = {}, language = "en") {
  const room = await table.server.createRoom(game, language);
  const bots = [];
  for (const name of names) bots.push(await table.bot(bots.length ? { code: room.code } : room, name));
  await bots[0].command("options", { remote: true, locked: false });
  await bots[0].command("configure", { settings: { seconds: 600, ...settings } });
  return bots;
}

/** Runs in the page before its own scripts, and keeps what it opens for the probes below. */
function keepMedia() {
  window.connections = [];
  window.captured = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(configuration) {
      super(configuration);
      window.connections.push(this);
    }
  };
  const { mediaDevices } = navigator;
  const capture = mediaDevices?.getUserMedia.bind(mediaDevices);
  if (!capture) return;
  mediaDevices.getUserMedia = async (constraints) => {
    const stream = await capture(constraints);
    window.captured.push(...stream.getTracks());
    return stream;
  };
}

/** A browser that takes a bot's device over, or the room's TV. It refuses what isn't in `permissions`. */
export async function caller(table, bot, { tv, ...options } = {}) {
  const page = await table.device({
    baseURL: table.server.secureUrl,
    ignoreHTTPSErrors: true,
    permissions: ["microphone", "camera"],
    ...options,
  });
  await page.addInitScript(keepMedia);
  if (tv) {
    await page.goto(`r/${bot.room.code}/tv`);
    return page;
  }
  bot.send({ type: "get_ticket" });
  const ticket = await new Promise((resolve) =>
    bot.on("message", (message) => message.type === "ticket" && resolve(message.ticket)),
  );
  await page.goto(`r/${bot.room.code}#ticket=${ticket}`);
  return Object.assign(page, { device: bot.room.device });
}

export const callButton = (page) => page.locator(".call-button");

export const toggle = (page, name) => dialog(page).getByRole("switch", { name });

export async function joinCall(page, { sound = true, camera = false } = {}) {
  await callButton(page).click();
  await button(page, sound ? "Join and talk" : "Join without sound").click();
  if (camera) await toggle(page, "Camera").click();
  await button(page, "Done").click();
}

/** The kinds of device that the page holds open. */
export function liveSources(page) {
  return page.evaluate(() =>
    window.captured
      .filter(({ readyState }) => readyState === "live")
      .map(({ kind }) => kind)
      .sort(),
  );
}

/** For each open connection: what it has received, and over which kind of route. */
export function connectionsOf(page) {
  return page.evaluate(() => {
    const open = window.connections.filter(({ signalingState }) => signalingState !== "closed");
    return Promise.all(
      open.map(async (connection) => {
        const stats = await connection.getStats();
        const find = (type, kind) =>
          [...stats.values()].find((entry) => entry.type === type && entry.kind === kind);
        const pair = stats.get(find("transport")?.selectedCandidatePairId);
        return {
          frames: find("inbound-rtp", "video")?.framesDecoded ?? 0,
          voicePackets: find("inbound-rtp", "audio")?.packetsReceived ?? 0,
          route: stats.get(pair?.localCandidateId)?.candidateType,
        };
      }),
    );
  });
}

/** Waits until the page decodes new frames from exactly `count` others. */
export async function expectFramesFrom(page, count) {
  const before = await connectionsOf(page);
  const moving = async () =>
    (await connectionsOf(page)).filter(({ frames }, index) => frames > (before[index]?.frames ?? 0) + 2)
      .length;
  await patiently.poll(moving).toBe(count);
}

/** Runs in the page. The fake microphone beeps twice a second, so three beeps fit into what it hears. */
async function hearsBeep(device) {
  const HEARD_S = 1.5;
  const player = document.querySelector(`audio[data-device="${device}"]`);
  if (!player?.srcObject || player.paused || player.muted) return null;
  const context = new AudioContext();
  const analyser = new AnalyserNode(context, { fftSize: 32768 });
  context.createMediaStreamSource(player.srcObject).connect(analyser);
  const samples = new Float32Array(analyser.fftSize);
  let heard = false;
  while (!heard && context.currentTime < HEARD_S) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    analyser.getFloatTimeDomainData(samples);
    heard = samples.some((sample) => Math.abs(sample) > 0.001);
  }
  await context.close();
  return heard;
}

/** Listens to the samples that `listener` plays from `speaker`. */
export function expectHeard(listener, speaker, heard = true) {
  return patiently.poll(() => listener.evaluate(hearsBeep, speaker.device)).toBe(heard);
}

/** Waits until a <video> shows pictures, and returns their width in pixels. */
export async function shownWidth(video) {
  await patiently
    .poll(() => video.evaluate((element) => element.getVideoPlaybackQuality().totalVideoFrames))
    .toBeGreaterThan(0);
  return video.evaluate((element) => element.videoWidth);
}
