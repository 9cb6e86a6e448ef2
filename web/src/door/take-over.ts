import { lazy } from "../ui";

export const TakeOverDialog = lazy(async () => (await import("./TakeOverDialog")).TakeOverDialog);
