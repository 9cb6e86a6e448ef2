/** What the artist is doing with the wood on this device. None of it leaves before a piece is put down. */
import { computed, signal } from "@preact/signals";
import { isStick, type Kind, OTHER_SIZE, type Piece, type Supply, settle } from "./pieces";

/** The table that is built on: the room's, or the lobby's practice table. */
export interface Wood {
  pieces(): readonly Piece[];
  supply(): Supply;
  /** Moves piece `index`, or lays a new one if `index` is the number of pieces so far. */
  put(index: number, piece: Piece): void;
}

/** A piece in the artist's hand. `index` is its place on the table, or null for a new one. */
export interface Held {
  index: number | null;
  piece: Piece;
}

export class Bench {
  readonly held = signal<Held | null>(null);
  /** The laid piece that is in the hand. Unlike `held`, it stays the same throughout a drag. */
  readonly liftedIndex = computed(() => this.held.value?.index ?? null);
  /** The stick that shows knobs for turning. */
  readonly selected = signal<number | null>(null);
  /** A stick picked in the tray holds for one piece, and a disk until the other is picked. */
  private readonly pickedStick = signal<Kind | null>(null);
  private readonly pickedDisk = signal<Kind>("large_disk");

  constructor(readonly wood: Wood) {}

  pick(kind: Kind): void {
    this.pickedStick.value = isStick(kind) ? kind : null;
    if (!isStick(kind)) this.pickedDisk.value = kind;
  }

  /** What a tap lays, or null when that shape has run out. */
  tapKind(): Kind | null {
    return this.inStock(this.pickedStick.value ?? this.pickedDisk.value);
  }

  /** What a swipe lays whose length suits `kind`, or null when the sticks have run out. */
  swipeKind(kind: Kind): Kind | null {
    return this.inStock(this.pickedStick.value ?? kind);
  }

  putDown(): void {
    const held = this.held.value;
    this.held.value = null;
    if (!held) return;
    const piece = settle(held.piece);
    this.wood.put(held.index ?? this.wood.pieces().length, piece);
    this.selected.value = isStick(piece.kind) ? held.index : null;
    if (held.index === null) this.pickedStick.value = null;
  }

  private inStock(kind: Kind): Kind | null {
    const supply = this.wood.supply();
    return [kind, OTHER_SIZE[kind]].find((candidate) => supply[candidate] > 0) ?? null;
  }
}
