// Keeps the manual whole: its links, and the places in the code that name one of its pages.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";
import { readTexts } from "../scripts/web/texts.mjs";

const FOLDERS = [
  ".github",
  "bench",
  "deploy",
  "docs",
  "download",
  "pocket",
  "scripts",
  "server",
  "tests",
  "web",
];
const inside = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const files = [...readdirSync("."), ...FOLDERS.flatMap(inside)].filter((file) => statSync(file).isFile());
const pages = files.filter((file) => file.endsWith(".md") && !file.startsWith("tests/"));

const prose = (page) => readFileSync(page, "utf8").replace(/```.*?```/gs, "");

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page) {
  const headings = prose(page).match(/(?<=^#+ ).*/gm);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

/** A page's links and pictures within the project, with paths from the project's root. */
function linksOf(page) {
  const links = prose(page).match(/(?<=\]\()[^)]+|(?<=src=")[^"]+/g) ?? [];
  return links
    .filter((link) => !/^https?:/.test(link))
    .map((link) => {
      const [path, anchor] = link.split("#");
      return { page, link, anchor, file: path ? join(dirname(page), path) : page };
    });
}

const links = pages.flatMap(linksOf);

test("every link leads to a file, and to a heading that it has", () => {
  const resolves = ({ file, anchor }) => existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
  const broken = links.filter((link) => !resolves(link)).map(({ page, link }) => `${page}: ${link}`);
  assert.deepEqual(broken, []);
});

test("the index lists every page, and every picture is shown", () => {
  const indexed = new Set(["docs/README.md", ...linksOf("docs/README.md").map(({ file }) => file)]);
  const shown = new Set(links.map(({ file }) => file));
  const isLost = (file) => !(file.endsWith(".md") ? indexed : shown).has(file);
  assert.deepEqual(files.filter((file) => file.startsWith("docs/")).filter(isLost), []);
});

test("every page that a comment, script or message names exists", () => {
  const broken = files.flatMap((file) => {
    const named = readFileSync(file, "latin1").match(/\bdocs\/[\w/-]+\.md/g) ?? [];
    return named.filter((page) => !existsSync(page)).map((page) => `${file}: ${page}`);
  });
  assert.deepEqual(broken, []);
});

const GUIDES = { guide: "en", classroom: "en", anleitung: "de", unterricht: "de" };

test("every button that a guide names in bold is on some screen", () => {
  for (const [name, language] of Object.entries(GUIDES)) {
    const labels = Object.values(readTexts(language));
    const named = prose(`docs/playing/${name}.md`).matchAll(/\*\*([^*]+)\*\*/g);
    const unknown = [...named].map(([, label]) => label).filter((label) => !labels.includes(label));
    assert.deepEqual(unknown, [], name);
  }
});
