// The floor of docs/reference/browsers.md: the bundle's check, the lowering of styles, the choice of a voice.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { featureAt, isSupported } from "../scripts/web/compat.mjs";
import { FLOOR, OPTIONAL } from "../scripts/web/floor.mjs";
import { lower } from "../scripts/web/lower-styles.mjs";
import { scriptUses } from "../scripts/web/script-features.mjs";

const check = (folder) =>
  spawnSync(process.execPath, ["scripts/check-browsers.mjs", folder], { encoding: "utf8" });

test("the built client uses nothing that the floor lacks", () => {
  const { status, stderr } = check("build/web");
  assert.equal(status, 0, stderr);
});

const PLANTED = {
  js: {
    "AbortSignal.timeout(1)": "api.AbortSignal.timeout_static",
    "a.roundRect(0,0,1,1,1)": "roundRect",
    "a?.toSorted()": "toSorted",
    "Object.groupBy(a,b)": "javascript.builtins.Object.groupBy",
    "structuredClone(a)": "api.structuredClone",
    "window.requestIdleCallback(a)": "api.Window.requestIdleCallback",
    "{let{userActivation:a}=navigator}": "api.Navigator.userActivation",
    'new RegExp("(?<=a)b")': "lookbehind_assertion",
    "(class{static{}})": "initialization_blocks",
  },
  css: {
    "a{rotate:1deg}": "css.properties.rotate",
    "a{overflow:clip}": "css.properties.overflow.clip",
    "a{--tall:1svh}": "viewport_percentage_units_small",
    "a{color:color-mix(in srgb,red,blue)}": "color-mix",
    "a:has(b){top:0}": "css.selectors.has",
    "@container (min-width:1px){a{top:0}}": "css.at-rules.container",
    "@media (width>1px){a{top:0}}": "range_syntax",
  },
};

test("the check fails on each newer feature that is planted in the bundle, and names it", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "sandglass-"));
  t.after(() => rmSync(folder, { recursive: true }));
  cpSync("build/web/assets", folder, { recursive: true });
  for (const [ending, uses] of Object.entries(PLANTED)) {
    const start = { js: "main-", css: "lowered-" }[ending];
    const file = readdirSync(folder).find((name) => name.startsWith(start) && name.endsWith(ending));
    appendFileSync(join(folder, file), Object.keys(uses).join(ending === "js" ? ";" : ""));
  }
  const { status, stderr } = check(folder);
  assert.equal(status, 1);
  for (const feature of Object.values(PLANTED).flatMap(Object.values))
    assert.ok(stderr.includes(`${feature} is not in`), `${feature} is missing from:\n${stderr}`);
});

test("syntax after ES2022 is refused", () => {
  assert.throws(() => scriptUses([{ file: "a.js", text: "{using a=b()}" }]), SyntaxError);
});

test("every optional feature is one that the data knows", () => {
  for (const path of Object.keys(OPTIONAL)) assert.ok(featureAt(path), path);
});

test("the page's own test lets in the floor's browsers, and not the versions before them", () => {
  const source = readFileSync("web/src/browser/floor.ts", "utf8");
  for (const probe of ["HTMLDialogElement", "TransformStream", "scrollbar-gutter", "1dvh"])
    assert.ok(source.includes(probe), probe);
  const passes = (browser, version) => {
    const has = (path) => isSupported(path, browser, version);
    const styles = ["css.properties.scrollbar-gutter", "css.types.length.viewport_percentage_units_dynamic"];
    return has("api.HTMLDialogElement") && has("api.TransformStream") && styles.some(has);
  };
  for (const [browser, version] of Object.entries(FLOOR)) {
    const before = version.replace(/\d+$/, (last) => last - 1);
    assert.deepEqual([passes(browser, before), passes(browser, version)], [false, true], browser);
    for (const file of ["web/index.html", "docs/reference/browsers.md"])
      assert.ok(readFileSync(file, "utf8").includes(` ${version}`), `${file} doesn't name ${version}`);
  }
});

test("a container query keeps its rule's weight, and its place before a pseudo-element", () => {
  assert.equal(
    lower("@container a (min-width: 2rem) {p::after {top: -1.5cqh}}"),
    'p:where([data-fits~="a_min-width:2rem"] *)::after {top: calc(-1.5 * var(--cqh))}',
  );
});

test("a style that can't be lowered stops the build, with its line and the reason", () => {
  for (const [css, reason] of [
    ["@container (min-width: 1px) {}", /must name its container/],
    ["@container a (min-width: 1em) {}", /in px or rem/],
    ["@container a (width > 1) {}", /min- and max-/],
    ["a {container-name: b}", /NAME \/ size/],
    ["a:has(:checked) {}", /without a state/],
    ["a:has(+ b) {}", /one element/],
  ]) {
    assert.throws(() => lower(`\n${css}`, "a.css"), { line: 2, reason }, css);
  }
});

test("the voice is a plain one of the device, in the text's language", () => {
  const { code } = transformSync(readFileSync("web/src/browser/voices.ts", "utf8"), {
    loader: "ts",
    format: "cjs",
  });
  const module = {};
  new Function("module", code)(module);
  const voice = (name, lang, voiceURI = name, localService = true) => ({
    name,
    lang,
    voiceURI,
    localService,
  });
  const best = (language, ...voices) => module.exports.bestVoice(voices, language)?.name;
  const odd = [
    voice("Schlechte Neuigkeiten", "en-US", "com.apple.speech.synthesis.voice.BadNews"),
    voice("Albert", "en-US"),
    voice("Oma", "de-DE", "com.apple.eloquence.de-DE.Grandma"),
    voice("Eddy (Deutsch (Deutschland))", "de-DE"),
  ];
  const samantha = voice("Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha");
  assert.equal(best("en", ...odd, samantha), "Samantha");
  assert.equal(best("en-GB", ...odd, samantha, voice("Daniel", "en-GB")), "Daniel");
  assert.equal(best("es-MX", voice("Mónica", "es-ES"), voice("Paulina", "es_MX")), "Paulina");
  assert.equal(best("ar", voice("Mapudungun", "arn-CL")), undefined);
  assert.equal(best("de", ...odd, samantha, voice("Anna", "de-DE")), "Anna");
  assert.equal(best("de", voice("Online", "de-DE", "online", false), ...odd), "Oma");
  assert.equal(best("de", samantha), undefined);
});
