// Real pictures, built by an unsteady finger on a small phone.
import { apart, endsOf, isStick, LAYOUTS, layByHand } from "./support/layouts.js";
import { Finger, pieces, startGame, takeOver } from "./support/leglos.js";
import { SHORT } from "./support/length.js";
import { CHILDS_PHONE, expect, test } from "./support/players.js";

const COUNT = SHORT ? 4 : 60;
const WOBBLE_PX = 4;
const PIXEL = 4000 / CHILDS_PHONE.width;
/** Both ends of a stick that landed as meant are this near their places: about a stick's thickness plus the wobble. */
const TOLERANCE = 12 * PIXEL;
const JOINT = 150;

/** The same numbers from 0 to 1 in every run. */
function seeded(seed) {
  return () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
}

function shuffled(items, random) {
  return items
    .map((item) => [random(), item])
    .sort(([one], [other]) => one - other)
    .map(([, item]) => item);
}

/** People go on from a joint that is there already. */
function swipeOrder(stick, laid, random) {
  const joints = laid.filter(isStick).flatMap(endsOf);
  const isFree = (end) => Number(joints.every((joint) => apart(joint, end) > JOINT));
  return shuffled(endsOf(stick), random).sort((one, other) => isFree(one) - isFree(other));
}

function missOf(meant, landed) {
  if (landed.kind !== meant.kind) return Infinity;
  if (!isStick(meant)) return apart([meant.x, meant.y], [landed.x, landed.y]);
  const [wanted, got] = [endsOf(meant), endsOf(landed)];
  const worst = (ends) => Math.max(...ends.map((end, index) => apart(end, wanted[index])));
  return Math.min(worst(got), worst(got.toReversed()));
}

/** Goes on to the next picture, or to a new game where the wood would not do. */
async function beginPicture(page, host, layout) {
  const { phase, supply, prompt } = host.game;
  const needed = (kind) => layout.pieces.filter((piece) => piece.kind === kind).length;
  const goesOn = phase === "build" && Object.keys(supply).every((kind) => needed(kind) < supply[kind]);
  if (!goesOn) await Promise.all(["end", "rematch", "start"].map((type) => host.command(type)));
  await page
    .getByRole("button", { name: goesOn ? "Skip" : "Turn the timer", disabled: false })
    .press("Enter");
  await host.until(({ game }) => game.phase === "build" && game.prompt > prompt);
  await expect(page.locator(".leglos-build")).toBeVisible();
  await expect(pieces(page)).toHaveCount(0);
}

test(`${COUNT} layouts are built joint to joint, with wobble and in any order @long`, async ({ table }) => {
  test.setTimeout(300_000);
  const random = seeded(11);
  const wobble = ([x, y]) => {
    const [reach, angle] = [WOBBLE_PX * PIXEL * Math.sqrt(random()), 2 * Math.PI * random()];
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  };
  const { bots } = await startGame(table, [["Fox"], ["Panda"], ["Frog"]], { first_artist: 1 });
  const [host, artist] = bots;
  const page = await takeOver(table, artist, { screen: CHILDS_PHONE });
  const misses = { sticks: [], disks: [] };

  for (const layout of shuffled(LAYOUTS, random).slice(0, COUNT)) {
    await beginPicture(page, host, layout);
    const finger = await Finger.on(page, "[data-surface]");
    const order = shuffled(layout.pieces, random);
    for (const [index, piece] of order.entries()) {
      const before = host.game.table;
      await layByHand(finger, piece, { ends: isStick(piece) && swipeOrder(piece, before, random), wobble });
      await host.until(({ game }) => game.table.length > index);
      expect(host.game.table.slice(0, -1), `${layout.picture} was disturbed`).toEqual(before);
      misses[isStick(piece) ? "sticks" : "disks"].push(missOf(piece, host.game.table[index]));
    }
    await expect(pieces(page)).toHaveCount(order.length);
  }

  for (const [kind, all] of Object.entries(misses)) {
    const good = all.filter((miss) => miss <= TOLERANCE).length;
    const median = all.toSorted((one, other) => one - other)[all.length >> 1] / PIXEL;
    console.log(
      `${good} of ${all.length} ${kind} landed as meant; the median miss is ${median.toFixed(1)} px`,
    );
    expect(good / all.length).toBeGreaterThanOrEqual(0.98);
  }
});
