// The lobby on the server's own computer, when phones can't reach it.
import { expect, expectAccessible, expectFits, test } from "./support/players.js";
import { button, dialog } from "./support/room.js";

/** A test's server listens only on loopback, so this answers for a laptop that has `laptop.addresses`. */
async function pretendAddresses(page, laptop) {
  await page.route("**/invite*", async (route) => {
    const asked = new URL(route.request().url());
    const wish = asked.searchParams.get("address");
    const address = laptop.addresses.includes(wish) ? wish : (laptop.addresses[0] ?? "127.0.0.1");
    const url = `http://${address}:8080${asked.pathname.replace("/invite", "")}`;
    await route.fulfill({ json: { url, tv_url: url, secure_url: null, own_addresses: laptop.addresses } });
  });
}

test("the lobby helps until a phone arrives, and follows the laptop into another network", async ({
  table,
}) => {
  const room = await table.server.createRoom("leglos");
  const host = await table.openAs(room, { screen: "tablet" });
  const laptop = { addresses: ["192.168.1.20", "10.8.0.2"] };
  await pretendAddresses(host, laptop);
  await host.clock.install();
  await host.reload();
  const qr = host.locator(".invite > .invite-qr");
  const offer = button(host, "Phones can't get in?");

  await expect(qr).toHaveAttribute("src", /address=192\.168\.1\.20$/);
  await expect(offer).toBeHidden();
  await expect(async () => {
    await host.clock.runFor(10_000);
    await expect(offer).toBeVisible({ timeout: 500 });
  }).toPass();
  await offer.click();
  await expect(dialog(host).getByRole("listitem")).toHaveText([/same Wi-Fi/, /firewall/, /guest.*hotspot/]);
  await expectFits(host);
  await expectAccessible(host);
  await dialog(host).getByRole("radio", { name: "10.8.0.2" }).click();
  await expect(qr).toHaveAttribute("src", /address=10\.8\.0\.2$/);
  await host.keyboard.press("Escape");

  laptop.addresses = [];
  await expect(host.getByText("This computer is in no network.")).toBeVisible();
  await expect(qr).toBeHidden();
  laptop.addresses = ["172.20.10.3"];
  await expect(qr).toHaveAttribute("src", /address=172\.20\.10\.3$/);
  await expect(host.getByText(`172.20.10.3:8080/r/${room.code}`).first()).toBeVisible();

  await expect(offer).toBeVisible();
  await table.bot({ code: room.code });
  await expect(offer).toBeHidden();
});
