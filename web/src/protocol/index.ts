export type * from "./awards";
export * from "./call";
export * from "./languages";
export * from "./messages";
export * from "./practice";
export * from "./terms";
export * from "./view";
