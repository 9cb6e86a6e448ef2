import { ACTIVITY_SECONDS, COMMON_THINGS, MAX_SEATS, MAX_TOGETHER_SIZE, MIN_TEAM_SIZE } from "#generated";
import type { GameEntry } from "../game";
import { Cover } from "./help/Cover";
import { sketchOf } from "./pictures/sketch";
import { showsInk, WipeButton } from "./WipeButton";

/** A short game, with time for a child who types slowly. */
const SOLO = { short_track: true, seconds: 90 };
const SOLO_TURNS = 10;
const SPRINT_SECONDS = 40;

export const activity: GameEntry = {
  Cover,
  usualSeconds: ACTIVITY_SECONDS,
  people: { usual: MAX_TOGETHER_SIZE + 1, most: MAX_SEATS },
  hasPictureCards: true,
  oneDevice: (people) =>
    people > MAX_TOGETHER_SIZE
      ? { settings: { together: false }, hint: "activity.start.teams", inTeams: true }
      : { settings: { together: true }, hint: "activity.start.together", inTeams: false },
  solo: [
    {
      name: "activity.solo",
      hint: "activity.solo.hint",
      computers: MIN_TEAM_SIZE - 1,
      settings: () => ({ ...SOLO, together: true, turns: SOLO_TURNS }),
    },
    {
      name: "activity.solo.race",
      hint: "activity.solo.race_hint",
      computers: 2 * MIN_TEAM_SIZE - 1,
      settings: () => ({ ...SOLO, together: false }),
    },
  ],
  forPictures: (pictures) => ({
    computers: MIN_TEAM_SIZE - 1,
    settings: () => ({
      ...SOLO,
      together: true,
      level: "hard",
      pictures,
      ...(pictures.length > 1 && { seconds: SPRINT_SECONDS }),
    }),
  }),
  sprint: { places: COMMON_THINGS, pictureOf: sketchOf },
  featTexts: { spaces: "activity.best.spaces", turns: "activity.best.finish" },
  WipeButton,
  showsInk,
  load: () => import("./index"),
  loadPlay: async () => (await import("./play/Play")).Play,
  loadHelp: () => import("./help/index"),
  loadKit: async () => (await import("./print/kit")).kit,
  loadGalleryPart: () => import("./gallery"),
  loadThings: async () => (await import("./things")).things,
  loadAlbumPlaces: async (language) => (await import("./album")).albumPlaces(language),
};
