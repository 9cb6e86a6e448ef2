/** A room's gallery as this device has it: the games, their pictures, and which is being looked at. */

import { computed, effect, signal } from "@preact/signals";
import type { Session } from "../connection";
import type { GalleryPart, GalleryPicture, Summary } from "../games/game";
import { type GameName, myWording, type RoomView } from "../protocol";
import { range } from "../ui";
import { Fetcher } from "./fetcher";

/** Nothing, all games, or the picture with this index. */
type Page = "closed" | "all" | number;

export interface GalleryGame {
  /** Stays the same while older games arrive. */
  key: string;
  /** A game that an earlier release has stored has none. */
  summary?: Summary;
  /** Of its pictures, without those that the host has wiped. */
  indexes: number[];
}

/** What was fetched holds until a game adds to it, or the filter changes how names are shown. */
const editionOf = ({ match, options }: RoomView): string => `${match} ${options.family_filter}`;

export class Collection {
  /** What this device is looking at. It outlasts the host's step from the ending to the lobby. */
  readonly page = signal<Page>("closed");
  /** The latest first, as far as their summaries have arrived. */
  readonly games = computed(() => this.listGames());
  readonly edition: string;
  private readonly fetcher: Fetcher;
  /** The name that each seat was last seen with, which may be newer than a fetched picture's. */
  private readonly names = signal<Record<number, string>>({});
  private readonly stopFollowingNames: () => void;

  constructor(
    readonly session: Session,
    readonly parts: Record<GameName, GalleryPart>,
  ) {
    this.edition = editionOf(session.room.peek());
    this.fetcher = new Fetcher(session);
    this.stopFollowingNames = session.on("view", ({ room }) => {
      const seated = Object.fromEntries(room.seats.map(({ seat, name }) => [seat, name]));
      this.names.value = { ...this.names.peek(), ...seated };
    });
  }

  dispose(): void {
    this.fetcher.dispose();
    this.stopFollowingNames();
  }

  show(page: Page): void {
    this.page.value = page;
  }

  loadGames(count = this.session.room.peek().summaries): void {
    const { summaries } = this.session.room.peek();
    this.fetcher.want("summary", range(Math.max(0, summaries - count), summaries - 1).reverse());
  }

  loadPictures(indexes: number[]): void {
    this.fetcher.want("picture", this.kept(indexes));
  }

  /** By index, up to the first that is still on its way. */
  pictures(indexes: number[]): Map<number, GalleryPicture> {
    const pictures = new Map<number, GalleryPicture>();
    for (const index of this.kept(indexes)) {
      const picture = this.picture(index);
      if (picture === undefined) break;
      if (picture) pictures.set(index, picture);
    }
    return pictures;
  }

  /** For a file that needs them all. */
  async fetchPictures(indexes: number[]): Promise<GalleryPicture[]> {
    this.loadPictures(indexes);
    let stop = (): void => {};
    await new Promise<void>((resolve) => {
      stop = effect(() => {
        if (this.hasAll(indexes)) resolve();
      });
    });
    stop();
    return [...this.pictures(indexes).values()];
  }

  hasAll(indexes: number[]): boolean {
    return this.kept(indexes).every((index) => this.fetcher.get("picture", index) !== undefined);
  }

  namesOf(seats: number[] | undefined, fetched: string[]): string[] {
    return fetched.map((name, place) => this.names.value[seats?.[place] ?? -1] ?? name);
  }

  private kept(indexes: number[]): number[] {
    const wiped = new Set(this.session.room.value.wiped);
    return indexes.filter((index) => !wiped.has(index));
  }

  private picture(index: number): GalleryPicture | null | undefined {
    const message = this.fetcher.get("picture", index);
    if (!message) return message;
    const picture = Object.values(this.parts)
      .map(({ read }) => read(message))
      .find(Boolean);
    if (!picture) return null;
    return {
      ...picture,
      ...myWording(this.session.room.value, picture),
      maker: this.names.value[picture.seat ?? -1] ?? picture.maker,
      guessers: this.namesOf(picture.guesser_seats, picture.guessers),
    };
  }

  private listGames(): GalleryGame[] {
    const { gallery, summaries } = this.session.room.value;
    const games: GalleryGame[] = [];
    let end = gallery;
    const addPicturesFrom = (first: number, summary?: Summary): void => {
      const indexes = this.kept(range(first, end - 1));
      if (summary || indexes.length > 0) games.push({ key: `${first} ${summary?.match}`, summary, indexes });
      end = first;
    };
    for (let index = summaries - 1; index >= 0; index--) {
      const message = this.fetcher.get("summary", index);
      if (message === undefined) return games;
      if (!message) continue;
      addPicturesFrom(message.summary.first_picture + message.summary.pictures);
      addPicturesFrom(message.summary.first_picture, message.summary);
    }
    addPicturesFrom(0);
    return games;
  }
}

const collections = new WeakMap<Session, Collection>();

export function collectionOf(session: Session, parts: Record<GameName, GalleryPart>): Collection {
  const known = collections.get(session);
  if (known?.edition === editionOf(session.room.value)) return known;
  known?.dispose();
  const collection = new Collection(session, parts);
  collections.set(session, collection);
  return collection;
}
