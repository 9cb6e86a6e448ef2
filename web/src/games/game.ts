import type { ComponentType, JSX } from "preact";
import type { TextKey } from "#generated";
import type { SessionProps } from "../connection";
import type { Kit } from "../paper/kit";
import type {
  Feat,
  GameName,
  Games,
  InkBatch,
  Message,
  PictureFacts,
  Seat,
  Settings,
  View,
} from "../protocol";
import type { Box } from "../surface/geometry";
import type { GameHelp } from "./help";
import type { ThingStore } from "./things";

/** The games that have a box of their own: a card on the start page, a printed kit and an album. */
export type BoxName = { [G in GameName]: Games[G] extends { isVariant: true } ? never : G }[GameName];

/** What the pages know of a game before its code has arrived. Its texts include NAME.name and NAME.pitch. */
export interface GameEntry {
  /** A picture without words, which fills a 4:3 box. */
  Cover: ComponentType;
  usualSeconds: number;
  /** How many names "Play on this device" asks for. */
  people: { usual: number; most: number };
  /** A player who can't read yet can be dealt pictures. */
  hasPictureCards?: true;
  /** The order of the seats doesn't matter. */
  playsAtOnce?: true;
  /** How this many people play around one device. */
  oneDevice(people: number): { settings: Partial<Settings>; hint: TextKey; inTeams: boolean };
  /** The ways for one person to play with computers. One tap starts the first. */
  solo: [SoloWay, ...SoloWay[]];
  /** The game in which one person makes just these pictures of the album. */
  forPictures(names: string[]): SoloSetup;
  /** The album's places that a sprint may ask for in any language, and the name of each one's <Picture>. */
  sprint?: { places: readonly string[]; pictureOf(name: string): string };
  /** What a personal best counts, such as "{count} points", by its `unit`. */
  featTexts: Partial<Record<Feat["unit"], TextKey>>;
  /** For the host's menu, while there may be a picture in play. */
  WipeButton: ComponentType<WipeProps>;
  /** Whether the screens show something that was drawn in this turn. */
  showsInk?(view: View): boolean;
  load(): Promise<GameModule>;
  /** What fills the screen below the top bar until the game is over, for player, spectator and TV. */
  loadPlay(): Promise<ComponentType<SessionProps>>;
  loadHelp(): Promise<GameHelp>;
  loadKit(): Promise<Kit>;
  loadGalleryPart(): Promise<GalleryPart>;
  /** What the game has this browser remember, for "My things". */
  loadThings?(): Promise<ThingStore[]>;
  /** The album's places for this game, named in this language. */
  loadAlbumPlaces(language: string): Promise<AlbumPlace[]>;
}

/** Another way to play with a box's material. It is offered in that game's lobby, and fills its album. */
export type VariantEntry = (box: BoxName) => Partial<GameEntry>;

export interface SoloSetup {
  computers: number;
  /** For the person in this seat. */
  settings(seat: number): Partial<Settings>;
}

export interface SoloWay extends SoloSetup {
  name: TextKey;
  hint: TextKey;
}

export interface AlbumPlace {
  /** The same in every language. */
  name: string;
  label: string;
  /** The name of the <Picture> that it shows while it is empty. */
  picture: string;
}

/** A game's parts of the lobby and the ending. */
export interface GameModule {
  /** The house rules, on a cream card in the lobby. Only the host sees them. */
  Settings: ComponentType<SessionProps>;
  /** What can be set for one player, in that seat's dialog. */
  SeatSettings?: ComponentType<SessionProps & { seat: Seat }>;
  /** A card of the game's own in the lobby. */
  LobbyCard?: ComponentType<SessionProps>;
  /** Takes the place of the TV's lobby while the room has a `presented` term. */
  Presentation?: ComponentType<SessionProps>;
  /** A house rule that suits this group, for the host, beside the start button. */
  Offer?: ComponentType<SessionProps>;
  /** The final scores, on a cream card in the ending. */
  Standings: ComponentType<SessionProps>;
}

export interface WipeProps extends SessionProps {
  onWiped(): void;
}

/** A gallery picture as the server sends it and the album stores it. */
export interface RawPicture {
  picture: Message<"picture">["picture"];
  ink: InkBatch[];
}

export interface GalleryPicture extends PictureFacts {
  gameName: TextKey;
  /** Such as "Built by {name}". */
  credit: TextKey;
  replayMs: number;
  /** As it stood after `fraction` (0 to 1) of its making. */
  show(fraction: number): JSX.Element;
  paint(context: CanvasRenderingContext2D, box: Box, fraction: number): unknown;
}

export type Summary = Message<"summary">["summary"];

/** A game's part of the gallery. */
export interface GalleryPart {
  /** Gives null for another game's picture. */
  read(raw: RawPicture): GalleryPicture | null;
  /** Such as "{count} points". */
  scoreText: TextKey;
  /** What a summary has besides its scores. */
  Details?: ComponentType<{ summary: Summary }>;
}
