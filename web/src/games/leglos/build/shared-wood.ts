/** The room's table as the artist sees it: the server's pieces, or what they will be once it has answered. */

import { signal } from "@preact/signals";
import type { Session } from "../../../connection";
import { playSound } from "../../../ui";
import type { LeglosView } from "../protocol";
import { gameIn } from "../scene";
import type { Wood } from "../wood/bench";
import { type Piece, type Supply, supplyWithout } from "../wood/pieces";

/** One picture's wood. */
export class SharedWood implements Wood {
  private readonly expected = signal<readonly Piece[] | null>(null);
  private unanswered = 0;

  constructor(
    private readonly session: Session,
    private readonly opening: LeglosView,
  ) {}

  pieces(): readonly Piece[] {
    return this.expected.value ?? this.game().table;
  }

  supply(): Supply {
    const { supply, table } = this.game();
    const atStart = { ...supply };
    for (const { kind } of table) atStart[kind] += 1;
    return supplyWithout(atStart, this.pieces());
  }

  put(index: number, piece: Piece): void {
    const { kind, x, y, angle } = piece;
    const pieces = [...this.pieces()];
    const isNew = index === pieces.length;
    pieces[index] = piece;
    const { session, opening } = this;
    void this.expect(
      pieces,
      isNew
        ? session.move(opening, "lay", { kind, x, y, angle })
        : session.move(opening, "move", { piece: index, x, y, angle }),
    );
  }

  takeBackMs(): number {
    const { table, take_back_until } = this.game();
    const surplus = this.pieces().length - table.length;
    // The time only starts when the piece has reached the server.
    if (surplus > 0) return Number.POSITIVE_INFINITY;
    return surplus < 0 || take_back_until === null
      ? Number.NEGATIVE_INFINITY
      : this.session.msLeft() - take_back_until;
  }

  takeBack(): void {
    void this.expect(this.pieces().slice(0, -1), this.session.move(this.opening, "take_back"));
  }

  private async expect(expected: readonly Piece[], answer: Promise<unknown>): Promise<void> {
    this.expected.value = expected;
    this.unanswered++;
    playSound("place");
    await answer;
    if (--this.unanswered === 0) this.expected.value = null;
  }

  /** The view may have moved on, or ended, a moment before this table is taken off the screen. */
  private game(): LeglosView {
    const game = gameIn(this.session.view.value);
    return game?.prompt === this.opening.prompt ? game : this.opening;
  }
}
