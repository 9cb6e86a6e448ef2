/** What the artist is doing with the wood on this device. None of it leaves before a piece is put down. */

import { computed, signal } from "@preact/signals";
import type { TextKey } from "#generated";
import { REACTION_MS } from "../../ui";
import { MoveHistory } from "./move-history";
import { isStick, type Kind, OTHER_SIZE, type Piece, type Supply, settle } from "./pieces";

/** The table that is built on: the room's, or the lobby's practice table. */
export interface Wood {
  pieces(): readonly Piece[];
  supply(): Supply;
  /** Moves piece `index`, or lays a new one if `index` is the number of pieces so far. */
  put(index: number, piece: Piece): void;
  /** For how much longer the last piece can return to the tray. Below 0, since when it can't. */
  takeBackMs(): number;
  takeBack(): void;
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
  /** The piece that shows handles. */
  readonly selected = signal<number | null>(null);
  /** Taken from the tray with a tap: the next tap lays it, even on other wood. */
  readonly taken = signal<Kind | null>(null);
  /** The disk that was last taken from the tray, which taps go on laying. */
  readonly diskSize = signal<Kind>("large_disk");
  /** Why the last touch did not do what it may have been meant to. */
  readonly advice = signal<{ textKey: TextKey } | null>(null);
  private readonly moves: MoveHistory;

  /** `picture` names what is being built, unless a reload loses the wood. */
  constructor(
    readonly wood: Wood,
    picture?: string,
  ) {
    this.moves = new MoveHistory(picture);
  }

  take(kind: Kind): void {
    this.selected.value = null;
    this.taken.value = kind;
    if (!isStick(kind)) this.diskSize.value = kind;
  }

  /** What a tap lays, or null when that shape has run out. */
  tapKind(): Kind | null {
    return this.inStock(this.taken.value ?? this.diskSize.value);
  }

  /** What a swipe lays whose length suits `kind`, or null when the sticks have run out. */
  swipeKind(kind: Kind): Kind | null {
    const taken = this.taken.value;
    return this.inStock(taken && isStick(taken) ? taken : kind);
  }

  put({ index, piece }: Held): void {
    const pieces = this.wood.pieces();
    const from = index === null ? undefined : pieces[index];
    if (index !== null && from) this.moves.add({ index, from, laid: pieces.length });
    else this.moves.dropBeyond(pieces.length);
    this.wood.put(index ?? pieces.length, settle(piece));
    if (index !== null) return;
    this.selected.value = null;
    this.taken.value = null;
  }

  putDown(): void {
    const held = this.held.value;
    this.putBack();
    if (held) this.put(held);
  }

  putBack(): void {
    this.held.value = null;
  }

  /** For how much longer Undo returns the last piece (L26). A move made since is undone first. */
  takeBackMs(): number {
    const laid = this.wood.pieces().length;
    return laid === 0 || this.moves.last(laid)?.laid === laid
      ? Number.NEGATIVE_INFINITY
      : this.wood.takeBackMs();
  }

  canUndo(): boolean {
    return this.takeBackMs() > 0 || Boolean(this.moves.last(this.wood.pieces().length));
  }

  undo(): void {
    const laid = this.wood.pieces().length;
    const move = this.moves.last(laid);
    // A tap that just misses the last piece wasn't meant for an earlier move.
    const isForPiece = !move || this.takeBackMs() > -REACTION_MS;
    if (this.takeBackMs() > 0) {
      this.putBack();
      this.selected.value = null;
      this.wood.takeBack();
    } else if (!isForPiece) {
      this.putBack();
      this.moves.dropLast(laid);
      this.wood.put(move.index, move.from);
    } else if (laid > 0) {
      this.advise("refusal.piece_stays");
    }
  }

  /** Says that this shape has run out, and what is left to do. */
  adviseOfShortage(shape: "sticks" | "disks"): void {
    const hasWood = Object.values(this.wood.supply()).some((count) => count > 0);
    this.advise(hasWood ? `wood.tray.no_${shape}` : "wood.tray.no_wood");
  }

  advise(textKey: TextKey): void {
    this.advice.value = { textKey };
  }

  forgetAdvice(): void {
    this.advice.value = null;
  }

  private inStock(kind: Kind): Kind | null {
    const supply = this.wood.supply();
    return [kind, OTHER_SIZE[kind]].find((candidate) => supply[candidate] > 0) ?? null;
  }
}
