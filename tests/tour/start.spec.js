// The pages outside a room.
import { expect, test } from "../browser/support/players.js";
import { sql } from "../program/support/database.js";
import { LOCALE, NAMES, press, seatOf, text } from "./support/cast.js";
import { look } from "./support/look.js";

async function open(table, path) {
  const page = await table.open(path, LOCALE);
  await expect(page.locator("h1").first()).toBeAttached();
  return page;
}

test("the start page", async ({ table }) => {
  const page = await open(table, "");
  await look(page, "start");
  await press(page, "start.this_device");
  for (const [index, name] of NAMES.slice(0, 3).entries())
    await page.locator("dialog input").nth(index).fill(name);
  await look(page, "start-names");
  await look(await open(table, "tv"), "start-tv");
  await look(await open(table, "r/BBBBBB"), "start-missing");
});

test("print and play", async ({ table }) => {
  const page = await open(table, "print");
  await look(page, "print-leglos");
  await page.getByRole("radio", { name: text("activity.name") }).click();
  await look(page, "print-activity");
  await look(await open(table, "timer"), "print-timer");
});

test("a damaged room", async ({ table, server }) => {
  const { code } = await server.createRoom("leglos");
  await server.kill("SIGTERM");
  sql(server.data, `UPDATE snapshots SET body = '{' WHERE code = '${code}'`);
  await server.run();
  const page = await open(table, `r/${code}`);
  await expect(page.getByText(text("refusal.damaged"))).toBeVisible();
  await look(page, "out-damaged");
});

test("being kept out", async ({ table, server }) => {
  const room = await server.createRoom("leglos");
  const host = await table.bot(room, NAMES[0]);
  const guest = await table.bot({ code: room.code }, NAMES[1]);
  const page = await seatOf(table, guest);
  await host.command("options", { locked: true });
  await look(await open(table, `r/${room.code}`), "out-locked");
  await host.command("kick", { seat: guest.seat });
  await expect(page.getByText(text("room.ended.kicked"))).toBeVisible();
  await look(page, "out-removed");

  const first = await seatOf(table, host);
  const second = await seatOf(table, host);
  await expect(first.getByText(text("room.ended.replaced"))).toBeVisible();
  await look(first, "out-replaced");
  await server.kill();
  await expect(second.locator(".connection-banner")).toBeVisible();
  await look(second, "out-offline");
});
