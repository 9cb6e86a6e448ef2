/** Old browsers get a lowered style sheet, and a script that answers its queries. The others fetch neither. */
const NEEDS = "(container-type: size) and (height: 1dvh) and selector(:has(a))";

let answerNow: (() => void) | undefined;

async function replaceStyleSheet(href: string): Promise<void> {
  const first = document.styleSheets[0];
  await new Promise((onload, onerror) => {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror });
    document.head.append(link);
  });
  if (first) first.disabled = true;
}

export async function prepareStyles(): Promise<void> {
  if (CSS.supports(NEEDS)) return;
  const [{ followStyleQueries }] = await Promise.all([
    import("./style-queries"),
    replaceStyleSheet(BUILD.loweredStyles),
  ]);
  answerNow = followStyleQueries();
}

/** For code that measures the page right after drawing it. */
export function answerStyleQueries(): void {
  answerNow?.();
}

/** The page begins with the styles of its first screens. The lowered sheet is whole already. */
export async function loadAllStyles(): Promise<void> {
  if (BUILD.allStyles && CSS.supports(NEEDS)) await replaceStyleSheet(BUILD.allStyles);
}
