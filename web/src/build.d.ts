/** What scripts/build-web.mjs found and wrote. */
declare const BUILD: {
  languages: { code: string; name: string; url: string }[];
  pictureHash: string;
};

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
