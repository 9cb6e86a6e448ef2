/** The help, of which no first screen needs anything. */
import { lazy } from "../ui";

export type { HelpPage } from "./HelpDialog";

const parts = () => import("./parts");

export const HelpDialog = lazy(async () => (await parts()).HelpDialog);
export const FirstHelp = lazy(async () => (await parts()).FirstHelp);
export const Show = lazy(async () => (await parts()).Show);
