// Practice at home: the core's answers, the link that carries a list, and which word is due.
import assert from "node:assert/strict";
import { test } from "node:test";
import { clientModule } from "./support/client-module.js";
import { serve } from "./support/program.js";

const ACTIVITY = "web/src/games/activity";
const DAY_MS = 24 * 60 * 60 * 1000;
const MONDAY_MS = new Date(2030, 0, 7, 10).getTime();

async function ask(server, question) {
  const response = await server.post("api/practice", JSON.stringify({ language: "en", ...question }));
  return { status: response.status, ...(await response.json()) };
}

test("an answer is judged as a guess is, and a bad question names its field", async (t) => {
  const server = await serve(t);
  const verdicts = { Bridges: "right", overpass: "right", brige: "close", spoon: "wrong" };
  for (const [guess, verdict] of Object.entries(verdicts)) {
    const answer = await ask(server, { term: "the bridge", answers: "overpass", guess });
    assert.deepEqual(answer, { status: 200, verdict }, guess);
  }
  const bad = [
    ["language", "xx"],
    ["term", "x".repeat(61)],
    ["guess", "\n"],
    ["lines", [[1, 9999]]],
    ["lines", ["line"]],
  ];
  for (const [field, value] of bad) {
    const answer = await ask(server, { term: "cat", [field]: value });
    assert.deepEqual([answer.reason, answer.field], ["bad_field", field]);
  }
  assert.equal((await server.post("api/practice", "[")).ok, false);
});

test("the computer sketches a word that it knows, and recognises it", async (t) => {
  const server = await serve(t);
  assert.deepEqual(await ask(server, { term: "although" }), {
    status: 200,
    picture: null,
    ink: [],
    clues: [],
  });
  const { ink } = await ask(server, { term: "a house" });
  const lines = ink.map(({ points }) => points.filter((_, place) => place % 6 < 2));
  assert.deepEqual(await ask(server, { term: "a house", lines }), {
    status: 200,
    idea: "house",
    verdict: "right",
  });
  assert.deepEqual(await ask(server, { term: "cat", lines }), {
    status: 200,
    idea: "house",
    verdict: "wrong",
  });
  assert.equal((await ask(server, { term: "cat", lines: [] })).idea, null);
});

test("a link gives back its list or nothing, wherever it is cut or changed", async () => {
  const { linkOfList, listOfLink } = await clientModule(`${ACTIVITY}/practice/handout.ts`);
  const terms = [{ term: "köprü", hint: '<b>"جسر"</b>' }, { term: "=1+1", answers: "two|2" }, { term: "🐈" }];
  const list = { name: "Week 1 & 2", language: "de", terms };
  const [, field] = linkOfList("https://school.example/", list).split("list=");
  assert.deepEqual(listOfLink(field), list);
  for (let at = 0; at < field.length; at++) {
    assert.equal(listOfLink(field.slice(0, at)), null);
    const changed = listOfLink(`${field.slice(0, at)}${field[at] === "A" ? "g" : "A"}${field.slice(at + 1)}`);
    // Some bits are only padding.
    assert.deepEqual(changed ?? list, list);
  }
});

test("missed words come first, then new ones, and a word that is got rests longer each time", async () => {
  const { byUrgency, isDue, standingOf } = await clientModule(`${ACTIVITY}/learning/schedule.ts`);
  const after = (...plays) =>
    standingOf(plays.map(([day, grade]) => ({ atMs: MONDAY_MS + day * DAY_MS, grade, origin: "" })));
  const words = [
    after([0, "good"], [7, "good"]),
    after([7, "good"]),
    after(),
    after([7, "missed"], [7.01, "good"]),
  ];
  const nowMs = MONDAY_MS + 14 * DAY_MS;
  assert.deepEqual(
    words.map(({ stage }) => stage),
    ["sits", "learning", "new", "missed"],
  );
  assert.deepEqual(byUrgency(words, nowMs), [3, 2, 1, 0]);
  assert.deepEqual(
    words.map((word) => isDue(word, nowMs)),
    [false, true, true, true],
  );
  assert.deepEqual(
    words.map((word) => isDue(word, MONDAY_MS + 7.1 * DAY_MS)),
    [false, false, true, false],
  );
});
