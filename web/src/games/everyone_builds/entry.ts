import type { VariantEntry } from "../game";
import { Cover } from "./Cover";
import { WipeButton } from "./WipeButton";

export const everyoneBuilds: VariantEntry = (box) => ({
  Cover,
  playsAtOnce: true,
  WipeButton,
  load: () => import("./index"),
  loadPlay: async () => (await import("./Play")).playFor(box),
  loadHelp: () => import("./help"),
});
