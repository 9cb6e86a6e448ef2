/** The pictures of the last game, fetched one at a time, since one drawing can be large. */
import { signal } from "@preact/signals";
import type { Refusal } from "../connection/protocol";
import type { Session } from "../connection/session";
import type { InkBatch } from "../games/activity/ink/log";
import type { Piece } from "../games/leglos/wood/pieces";
import { listOf, t } from "../i18n";
import { teamName } from "../ui";

/** Leaves room in the device's rate limit for its commands. */
const GAP_MS = 50;
const TOO_FAST_WAIT_MS = 1000;

/** A gallery entry, as docs/protocol-games.md describes it, with its ink. */
export interface Keepsake {
  kind: "wood" | "ink" | "puppet";
  term: string;
  maker: string;
  guessers: string[];
  team?: number | null;
  picture?: string;
  table?: Piece[];
  ink: InkBatch[];
}

/** Nothing, all pictures, or the one with this index. */
type Page = "closed" | "all" | number;

interface PictureMessage {
  match: number;
  index: number;
  picture: Omit<Keepsake, "ink">;
  ink: InkBatch[];
}

export function makerText({ kind, maker }: Keepsake): string {
  return t(`gallery.maker.${kind}`, { name: maker });
}

/** A call that was made aloud may be known only by its team. */
export function guesserText({ guessers, team }: Keepsake): string {
  if (guessers.length > 0) return t("gallery.guessed", { names: listOf(guessers) });
  return typeof team === "number" ? t("gallery.guessed", { names: teamName(team) }) : t("gallery.unguessed");
}

export class Album {
  readonly pictures = signal<Keepsake[]>([]);
  readonly complete = signal(false);
  /** What this device is looking at. It outlasts the host's step from the ending to the lobby. */
  readonly page = signal<Page>("closed");
  private next = 0;
  private timer = 0;
  private subscriptions: (() => void)[] | null = null;

  constructor(
    private readonly session: Session,
    readonly match: number,
  ) {}

  show(page: Page): void {
    this.page.value = page;
  }

  load(): void {
    if (this.subscriptions) return;
    this.subscriptions = [
      this.session.on<PictureMessage>("picture", (message) => this.receive(message)),
      this.session.on<Refusal>("error", (refusal) => this.refused(refusal)),
      // A lost connection takes the open request with it.
      this.session.on("welcome", () => this.askIn(GAP_MS)),
    ];
    this.ask();
  }

  private ask(): void {
    const { match, gallery } = this.session.room.peek();
    this.complete.value = match !== this.match || this.next >= gallery;
    if (this.complete.peek()) for (const undo of this.subscriptions ?? []) undo();
    else this.session.send({ type: "get_picture", index: this.next });
  }

  private askIn(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.ask(), delayMs);
  }

  private receive({ match, index, picture, ink }: PictureMessage): void {
    if (match === this.match && index === this.next) {
      this.pictures.value = [...this.pictures.peek(), { ...picture, ink }];
      this.next++;
    }
    this.askIn(GAP_MS);
  }

  /** A picture that the server can't read is left out, so that it doesn't hold up the rest. */
  private refused({ id, reason }: Refusal): void {
    if (id !== undefined) return;
    if (reason === "damaged") this.next++;
    this.askIn(reason === "damaged" ? GAP_MS : TOO_FAST_WAIT_MS);
  }
}

const albums = new WeakMap<Session, Album>();

export function albumOf(session: Session): Album {
  const { match } = session.room.value;
  const known = albums.get(session);
  const album = known?.match === match ? known : new Album(session, match);
  albums.set(session, album);
  return album;
}
