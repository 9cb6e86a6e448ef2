// Keeps the layers of server and client as docs/development/architecture.md describes them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { test } from "node:test";

const LAYERS = ["base", "words", "games", "room", "hub", "system", "store", "net", "cli"];

function sourcesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => /\.[ch]$/.test(name))
    .map((name) => join(folder, name));
}

test("a folder includes only itself and the folders below it", () => {
  const folders = readdirSync("server", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  assert.deepEqual(folders.map((folder) => folder.name).sort(), LAYERS.toSorted());
  for (const [height, layer] of LAYERS.entries()) {
    for (const file of sourcesIn(join("server", layer))) {
      for (const [, included] of readFileSync(file, "utf8").matchAll(/#include "(\w+)\//g)) {
        assert.ok(LAYERS.indexOf(included) <= height, `${file} includes ${included}/`);
      }
    }
  }
});

const HUB_LAYERS = ["state", "live", "input", "lifecycle"];

test("the hub's folders have an order, and the rest of the server stays out of them", () => {
  for (const file of sourcesIn("server").filter((name) => name !== "server/hub/hub.c")) {
    const height = HUB_LAYERS.findIndex((layer) => file.startsWith(`server/hub/${layer}/`));
    for (const [, included] of readFileSync(file, "utf8").matchAll(/#include "hub\/(\w+)\//g)) {
      assert.ok(HUB_LAYERS.slice(0, height + 1).includes(included), `${file} includes hub/${included}/`);
    }
  }
});

/** Maps each C file to the files whose functions and tables it uses, as the linker sees them. */
function serverUses() {
  const objects = ["core", "io"].flatMap((library) =>
    sourcesIn("server")
      .map((source) => `build/CMakeFiles/${library}.dir/${source}.o`)
      .filter(existsSync),
  );
  const listing = execFileSync("nm", ["--extern-only", "--print-file-name", ...objects], {
    encoding: "utf8",
  });
  const symbols = [...listing.matchAll(/(server\/\S+)\.o:\S* +(\w) (\S+)/g)];
  const homes = new Map(symbols.filter(([, , kind]) => kind !== "U").map(([, file, , name]) => [name, file]));
  const uses = new Map(symbols.map(([, file]) => [file, new Set()]));
  for (const [, file, kind, name] of symbols) {
    if (kind === "U" && homes.has(name)) uses.get(file).add(homes.get(name));
  }
  return uses;
}

/** Each circle that a depth-first walk meets, as "a → b → a". */
function circlesIn(uses) {
  const circles = [];
  const done = new Set();
  function visit(file, path) {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    if (path.includes(file) || done.has(file)) return;
    for (const used of uses.get(file) ?? []) visit(used, [...path, file]);
    done.add(file);
  }
  for (const file of uses.keys()) visit(file, []);
  return circles;
}

test("no files of the server call each other in a circle", () => {
  const uses = serverUses();
  assert.ok(uses.get("server/hub/hub.c").has("server/hub/lifecycle/upkeep.c"));
  assert.deepEqual(circlesIn(uses), []);
});

test("the room and the hub know no game by name", () => {
  for (const file of [...sourcesIn("server/room"), ...sourcesIn("server/hub")]) {
    assert.doesNotMatch(readFileSync(file, "utf8"), /leglos|activity|everyone_builds/i, file);
  }
});

test("nothing from the hub down touches a socket, file, clock, entropy source or database", () => {
  const barred = [
    /^(lws_|uv_|sqlite3_|pthread_|RAND_|SSL_|json_load_?f|json_dump_?f)/,
    /^(socket|connect|accept|send|recv|read|write|open|open64|fopen|fopen64|fread|fwrite|getenv)$/,
    /^(__)?(f?printf|f?puts|putchar|perror)(_chk)?$/,
    /^(time|clock|clock_gettime|gettimeofday|timespec_get|sleep|usleep|nanosleep)$/,
    /^(s?rand|s?random|[dl]rand48|getrandom|getentropy|arc4random.*)$/,
  ];
  const listing = execFileSync("nm", ["--undefined-only", "build/libcore.a"], { encoding: "utf8" });
  const symbols = [...listing.matchAll(/ U (\S+)/g)].map((match) => match[1]);
  assert.ok(symbols.includes("json_object"));
  assert.deepEqual(
    symbols.filter((symbol) => barred.some((pattern) => pattern.test(symbol))),
    [],
  );
});

const CLIENT_LAYERS = [
  "protocol",
  "browser",
  "i18n",
  "ui",
  "connection",
  "navigation",
  "tables",
  "pocket",
  "call",
  "cheers",
  "surface",
  "paper",
  "games",
  "help",
  "gallery",
  "album",
  "things",
  "print",
  "door",
  "lobby",
  "start",
  "room",
  "App",
  "main",
];
const GAME_FOLDERS = readdirSync("web/src/games").filter((name) =>
  existsSync(`web/src/games/${name}/entry.ts`),
);

/** Each module's text and imports, by its path in web/src without an ending. */
const modules = readdirSync("web/src", { recursive: true })
  .filter((file) => /(?<!\.d)\.tsx?$/.test(file))
  .map((file) => {
    const text = readFileSync(join("web/src", file), "utf8");
    const imports = [...text.matchAll(/(?:from |import |import\()"(\.[^"]*)"/g)]
      .map(([, path]) => relative(".", join(dirname(file), path)))
      .filter((path) => !path.startsWith(".."));
    return { path: file.replace(/\.tsx?$/, ""), text, imports };
  });

test("a folder of the client imports only itself and the folders below it", () => {
  const heightOf = (path) => CLIENT_LAYERS.indexOf(path.split("/")[0]);
  for (const { path, imports } of modules) {
    assert.notEqual(heightOf(path), -1, `${path} is in no layer`);
    for (const imported of imports)
      assert.ok(heightOf(imported) <= heightOf(path), `${path} imports ${imported}`);
  }
});

test("only the registry names a game outside that game's folder, and no game uses the registry", () => {
  assert.ok(GAME_FOLDERS.length >= 2);
  for (const { path, text, imports } of modules.filter(({ path }) => path !== "games/registry")) {
    const own = GAME_FOLDERS.find((game) => path.startsWith(`games/${game}/`));
    for (const game of GAME_FOLDERS.filter((other) => other !== own))
      assert.ok(!text.includes(game), `${path} names ${game}`);
    assert.ok(!own || !imports.includes("games/registry"), path);
  }
});

test("the client reaches the core only through the transport", () => {
  const reaching = modules.filter(({ text }) => /new WebSocket|["`](api|r\/\$\{code\})\/(?!tv)/.test(text));
  assert.deepEqual(reaching.map(({ path }) => path).sort(), ["connection/link", "connection/server"]);
});

test("each rule in docs/reference/rules.md has a test that bears its id", () => {
  const ids = [...readFileSync("docs/reference/rules.md", "utf8").matchAll(/^\| ([A-Z]\d+) /gm)].map(
    (match) => match[1],
  );
  assert.ok(ids.length > 50);
  const tests = sourcesIn("tests/unit").map((file) => readFileSync(file, "utf8"));
  for (const id of ids) {
    assert.ok(
      tests.some((text) => text.includes(`cmocka_unit_test(${id}_`)),
      `no test for ${id}`,
    );
  }
});
