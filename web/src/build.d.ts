/** What scripts/build-web.mjs found and wrote. */
declare const BUILD: {
  /** The first of `urls` has the texts of the first screens. */
  languages: { code: string; name: string; locale: string; direction: "ltr" | "rtl"; urls: string[] }[];
  /** The address of the style sheet for every screen. The single file begins with it. */
  allStyles?: string;
  /** The address of the style sheet for old browsers. */
  loweredStyles: string;
  /** The single file has `pictures` instead: each one's data, by its name. */
  pictureHash?: string;
  pictures?: Record<string, string>;
  /** Addresses that only the pocket has. */
  core: string;
  weights: string;
  lexicon: string;
  notices: string;
};

/** Whether the core runs inside the page, with no server. The build drops the branches of the other edition. */
declare const POCKET: boolean;

declare module "*.css";

declare module "*.svg" {
  /** Relative to the script's own address, `import.meta.url`. */
  const url: string;
  export default url;
}

declare module "*.tsv" {
  const text: string;
  export default text;
}
