// A list that is learnt: in the teacher's lobby, on the TV, and at home.

import { readThings } from "../../scripts/deck.mjs";
import { pickFile } from "../browser/support/lists.js";
import { expect, test } from "../browser/support/players.js";
import { LANGUAGE, LOCALE, NAMES, press, text } from "./support/cast.js";
import { look } from "./support/look.js";

const LONG_WORD = ["Donaudampfschifffahrtskapitän", "the captain of a steamship that sails on the Danube"];

test("a teacher shows a list and hands it out", async ({ table }) => {
  const room = await table.server.createRoom("activity", LANGUAGE);
  const teacher = await table.openAs(room, LOCALE);
  const tv = await table.open(`r/${room.code}/tv`, LOCALE);
  await press(teacher, "terms.bring");
  await teacher.locator("textarea").fill(`${LONG_WORD.join("\t")}\nVulkan\tvolcano`);
  for (const key of ["terms.use", "terms.use_count", "terms.only_these"]) await press(teacher, key);
  await teacher.getByRole("button", { name: text("learning.title") }).click();
  await expect(teacher.locator("dialog .progress-stages")).toBeVisible();
  await look(teacher, "learning-progress");
  await press(teacher, "practice.title");
  await expect(teacher.locator(".practice-qr")).toBeVisible();
  await look(teacher, "learning-handout");
  await teacher.keyboard.press("Escape");
  await press(teacher, "learning.present");
  await expect(tv.locator(".slide")).toBeVisible();
  await look(teacher, "learning-slide");
  await look(tv, "learning-slide-tv");
});

test("a pupil practises", async ({ table }) => {
  const pupil = await table.open("#/practice", LOCALE);
  async function bring(...rows) {
    const lines = [["Sandglass 1", LANGUAGE, NAMES[0]], ...rows].map((cells) => cells.join("\t"));
    await pickFile(pupil, text("terms.pick_file"), "list.txt", Buffer.from(lines.join("\n")));
  }
  await bring(LONG_WORD);
  await look(pupil, "practice-list");
  await press(pupil, "practice.begin");
  await pupil.getByLabel(text("practice.answer")).fill("x");
  await pupil.keyboard.press("Enter");
  await expect(pupil.getByText(text("practice.verdict.wrong"))).toBeVisible();
  await look(pupil, "practice-wrong");
  await press(pupil, "practice.show_me");
  await look(pupil, "practice-word");
  for (const key of ["ui.close", "practice.my_lists"]) await press(pupil, key);

  await bring(
    ...readThings(LANGUAGE)
      .slice(0, 2)
      .map(({ term }) => [term, LONG_WORD[1]]),
  );
  await press(pupil, "practice.begin");
  await press(pupil, "practice.show_me");
  await look(pupil, "practice-sketch");
  await expect(async () => {
    await press(pupil, "learning.next");
    await expect(pupil.locator('[data-way="draw"]')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await look(pupil, "practice-draw");
});
