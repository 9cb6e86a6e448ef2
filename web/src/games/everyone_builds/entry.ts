import type { VariantEntry } from "../game";
import { Cover } from "./Cover";
import { WipeButton } from "./WipeButton";

export const everyoneBuilds: VariantEntry = {
  Cover,
  WipeButton,
  load: () => import("./index"),
  loadPlay: async () => (await import("./Play")).Play,
  loadHelp: () => import("./help"),
};
