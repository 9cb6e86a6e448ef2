import { signal } from "@preact/signals";
import { recall, remember } from "../../browser/storage";
import type { Piece } from "./pieces";

/** Piece `index` was moved or turned away from `from`, while `laid` pieces were on the table. */
export interface PastMove {
  index: number;
  from: Piece;
  laid: number;
}

const KEY = "wood-moves";

/** The moves that Undo can still reverse (L26). If `picture` names a picture, they outlast a reload. */
export class MoveHistory {
  private readonly moves = signal<readonly PastMove[]>([]);

  constructor(private readonly picture?: string) {
    const kept = recall<{ picture: string; moves: PastMove[] }>(KEY);
    if (kept && kept.picture === picture) this.moves.value = kept.moves;
  }

  /** The latest move on a table of `laid` pieces. */
  last(laid: number): PastMove | undefined {
    return this.upTo(laid).at(-1);
  }

  add(move: PastMove): void {
    this.keep([...this.moves.value, move]);
  }

  dropLast(laid: number): void {
    this.keep(this.upTo(laid).slice(0, -1));
  }

  /** A picture that begins anew, as after a change of device, leaves moves of pieces that are gone. */
  dropBeyond(laid: number): void {
    if (this.upTo(laid).length < this.moves.value.length) this.keep(this.upTo(laid));
  }

  private upTo(laid: number): PastMove[] {
    return this.moves.value.filter((move) => move.laid <= laid);
  }

  private keep(moves: readonly PastMove[]): void {
    this.moves.value = moves;
    if (this.picture) remember(KEY, { picture: this.picture, moves });
  }
}
