// A first visit gets only the texts and styles of the start page and the lobby. web/src/i18n/rest.ts fetches the rest.
import { relative } from "node:path";

/** The modules that those screens load. */
const ENTRIES = [
  /^web\/src\/(main\.tsx|browser\/style-queries\.ts|album\/AlbumShelf\.tsx|things\/Offer\.tsx|help\/parts\.ts)$/,
  /^web\/src\/games\/[\w-]+\/(index|things|help|help\/index)\.tsx?$/,
];

/** A game imports its styles together, for the sake of their order. These are for play alone. */
const PLAY_STYLES =
  /\/styles\/(stage|controls|guesses|line-up|layout|keyboard|bubble|class|recap|build|outcome|guessers|tally)\.css$/;

export const isFirstEntry = (/** @type {string} */ path) => ENTRIES.some((entry) => entry.test(path));

/** Every source file that they import at once, by esbuild's record of its inputs. */
export function firstFiles(/** @type {import("esbuild").Metafile} */ { inputs }) {
  const files = new Set(Object.keys(inputs).filter(isFirstEntry));
  for (const file of files) {
    for (const { path, kind } of inputs[file].imports) {
      if (kind !== "dynamic-import" && path.startsWith("web/src/")) files.add(path);
    }
  }
  return [...files].filter((file) => !PLAY_STYLES.test(file));
}

/** For esbuild: empties every style sheet but these. */
export function onlyStylesOf(/** @type {string[]} */ files) {
  return {
    name: "only-first-styles",
    setup(bundler) {
      bundler.onLoad({ filter: /\.css$/ }, ({ path }) =>
        files.includes(relative(".", path)) ? undefined : { contents: "", loader: "css" },
      );
    },
  };
}
