// The oldest browsers lack container queries, `:has()` and `dvh`. For them, this turns those into attributes
// and variables, which web/src/browser/style-queries.ts keeps up to date.
import { readdirSync, readFileSync } from "node:fs";
import postcss from "postcss";

/**
 * What the page must watch for the style sheets. The maps' keys are the marks that the lowered rules ask for.
 * @typedef {object} Found
 * @property {{ name?: string, prefix: string, selector: string }[]} containers
 * @property {Map<string, { name: string, code: string }>} queries
 * @property {Map<string, string>} contents The arguments of `:has()`.
 */

const UNITS = {
  cqw: "var(--cqw)",
  cqh: "var(--cqh)",
  cqmin: "min(var(--cqw), var(--cqh))",
  dvh: "var(--dvh)",
};
const LENGTH = /(-?[\d.]+)(cqw|cqh|cqmin|dvh)\b/g;

/** Each container sets the first two anew. */
export const UNIT_DEFAULTS = ":root{--cqw:1vw;--cqh:1vh;--dvh:1vh}@supports (height:1dvh){:root{--dvh:1dvh}}";

const HAS = /:has\(((?:[^()]|\([^()]*\))*)\)/g;
/** One element, told by what a change of the document shows. A state such as `:hover` is not. */
const HAS_ARGUMENT = /^(> )?(?:[\w.#-]|\[[^\]]*\]|:empty|:not\((?:[\w.#-]|\[[^\]]*\]|:empty)+\))+$/;

const FEATURE = /\((?:(min|max)-(width|height|aspect-ratio)|orientation): ([^()]+)\)/g;

/** A word for an attribute that still tells, in the browser's inspector, which rule it stands for. */
const markOf = (/** @type {string} */ text) => text.replace(/[()"]|(?<=:) /g, "").replaceAll(" ", "_");

function featureAsCode(
  /** @type {string} */ _,
  /** @type {string | undefined} */ bound,
  /** @type {string} */ feature,
  /** @type {string} */ value,
) {
  if (!bound) return value === "portrait" ? "height >= width" : "width > height";
  const measure = feature === "aspect-ratio" ? "width / height" : feature;
  return `${measure} ${bound === "min" ? ">=" : "<="} ${value.replace("rem", " * rem").replace("px", "")}`;
}

function conditionAsCode(/** @type {postcss.Node} */ rule, /** @type {string} */ condition) {
  const code = condition
    .replace(FEATURE, featureAsCode)
    .replace(/\band\b/g, "&&")
    .replace(/\bor\b/g, "||");
  if (/^(?:width|height|rem|[<>]=?|&&|\|\||[\d\s.*/()])+$/.test(code) && !/\(\w+ [<>]/.test(condition))
    return code;
  throw rule.error(
    "A container query takes min- and max- sizes in px or rem, aspect ratios and orientation.",
  );
}

function lowerContainer(/** @type {postcss.Declaration} */ declaration, /** @type {Found} */ found) {
  const [, name, type] = declaration.value.match(/^(?:([\w-]+) \/ )?(size|inline-size)$/) ?? [];
  if (!type) throw declaration.error('Write "container: NAME / size" or "container: NAME / inline-size".');
  const rule = declaration.parent;
  // Each kind of container has variables of its own, since one may be the child of another.
  const prefix = `--${rule.selectors[0].match(/\w+/g).join("-")}`;
  found.containers.push({ name, prefix, selector: rule.selectors.join(",") });
  // The units count for what is inside a container, and not for the container itself.
  const children = rule.cloneAfter({ selector: `:where(${rule.selector}) > *`, nodes: [] });
  children.append({ prop: "--cqw", value: `var(${prefix}-cqw)` });
  if (type === "size") children.append({ prop: "--cqh", value: `var(${prefix}-cqh)` });
  // The oldest browsers can't contain the width alone, so there the parent must decide it.
  // Many with containers of their own contain the layout too, so the test of this form covers them.
  declaration.replaceWith({ prop: "contain", value: type === "size" ? "size layout" : "layout" });
}

function lowerQuery(/** @type {postcss.AtRule} */ query, /** @type {Found} */ found) {
  const [, name, condition] = query.params.match(/^([\w-]+)\s+(\(.*)$/s) ?? [];
  if (!name) throw query.error("A container query must name its container.");
  const mark = markOf(query.params.replace(/\s+/g, " "));
  found.queries.set(mark, { name, code: conditionAsCode(query, condition) });
  const inside = `:where([data-fits~="${mark}"] *)`;
  query.walkRules((rule) => {
    rule.selectors = rule.selectors.map((selector) => selector.replace(/(::[\w-]+)?$/, `${inside}$1`));
  });
  query.replaceWith(query.nodes);
}

function lowerHas(/** @type {postcss.Rule} */ rule, /** @type {Found} */ found) {
  rule.selector = rule.selector.replace(HAS, (_, argument) => {
    if (!HAS_ARGUMENT.test(argument))
      throw rule.error(":has() takes one element, without a state such as :hover.");
    found.contents.set(markOf(argument), argument);
    return `[data-has~="${markOf(argument)}"]`;
  });
}

const nothingFound = () => ({ containers: [], queries: new Map(), contents: new Map() });

/** Returns the lowered style sheet, and adds to `found` what the page must watch for it. */
export function lower(
  /** @type {string} */ css,
  /** @type {string} */ from,
  /** @type {Found} */ found = nothingFound(),
) {
  const sheet = postcss.parse(css, { from });
  sheet.walkRules(/:has\(/, (rule) => lowerHas(rule, found));
  sheet.walkDecls(/^container(-type|-name)?$/, (declaration) => lowerContainer(declaration, found));
  sheet.walkAtRules("container", (query) => lowerQuery(query, found));
  sheet.walkDecls((declaration) => {
    declaration.value = declaration.value.replace(
      LENGTH,
      (_, count, unit) => `calc(${count} * ${UNITS[unit]})`,
    );
  });
  return sheet.toString();
}

/** For esbuild. */
export const lowerStyles = {
  name: "lower-styles",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: lower(readFileSync(path, "utf8"), path),
      loader: "css",
    }));
  },
};

/** What all style sheets ask of the page, as the module "#style-queries". */
export function styleQueriesModule() {
  const found = nothingFound();
  for (const file of readdirSync("web/src", { recursive: true }).sort()) {
    if (file.endsWith(".css")) lower(readFileSync(`web/src/${file}`, "utf8"), `web/src/${file}`, found);
  }
  const queriesOf = (container) =>
    [...found.queries]
      .filter(([, { name }]) => name === container.name)
      .map(([mark, { code }]) => `[${JSON.stringify(mark)}, (width, height, rem) => ${code}]`);
  const containers = found.containers.map(
    (container) =>
      `{ selector: ${JSON.stringify(container.selector)}, prefix: "${container.prefix}", queries: [${queriesOf(container)}] }`,
  );
  return [
    "type Query = [mark: string, holds: (width: number, height: number, rem: number) => boolean];",
    `export const CONTAINERS: { selector: string; prefix: string; queries: Query[] }[] = [${containers}];`,
    `export const CONTENTS: [mark: string, selector: string][] = ${JSON.stringify([...found.contents])};`,
  ].join("\n");
}
