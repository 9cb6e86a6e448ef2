import { LEGLOS_SECONDS, MAX_PLAYERS, MIN_PLAYERS } from "#generated";
import type { GameEntry } from "../game";
import { Cover } from "./lobby/Cover";
import { WipeButton } from "./WipeButton";

export const leglos: GameEntry = {
  Cover,
  usualSeconds: LEGLOS_SECONDS,
  people: { usual: MIN_PLAYERS, most: MAX_PLAYERS },
  oneDevice: (people) =>
    people < MIN_PLAYERS
      ? { settings: { guessing: "tap" }, hint: "leglos.start.computer", inTeams: false }
      : { settings: { guessing: "aloud" }, hint: "leglos.start.aloud", inTeams: false },
  solo: [
    {
      name: "leglos.solo",
      hint: "leglos.solo.hint",
      computers: MIN_PLAYERS - 1,
      // The person builds first, so that nothing runs before they have looked at the board.
      settings: (seat) => ({ first_artist: seat }),
    },
  ],
  forPictures: (pictures) => ({
    computers: MIN_PLAYERS - 1,
    settings: () => ({ seconds: LEGLOS_SECONDS, pictures }),
  }),
  featTexts: { points: "leglos.score.points" },
  WipeButton,
  load: () => import("./index"),
  loadPlay: async () => (await import("./Play")).Play,
  loadHelp: () => import("./help"),
  loadKit: async () => (await import("./print/kit")).kit,
  loadGalleryPart: () => import("./gallery"),
  loadAlbumPlaces: async (language) => (await import("./album")).albumPlaces(language),
};
