/** The room's table as the artist sees it: the server's pieces, or what they will be once it has answered. */

import { signal } from "@preact/signals";
import type { Session } from "../../connection";
import type { View } from "../../protocol";
import { playSound } from "../../ui";
import type { Wood } from "./bench";
import { type Piece, type Supply, supplyWithout } from "./pieces";
import type { WoodView } from "./protocol";

/** One picture's wood. Each game says for how long a piece can be taken back. */
export abstract class RoomWood<Game extends WoodView> implements Wood {
  private readonly expected = signal<readonly Piece[] | null>(null);
  private unanswered = 0;

  constructor(
    protected readonly session: Session,
    private readonly opening: Game,
    private readonly gameIn: (view: View | null) => Game | null,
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
    const { session } = this;
    const opening: WoodView = this.opening;
    void this.expect(
      pieces,
      isNew
        ? session.move(opening, "lay", { kind, x, y, angle })
        : session.move(opening, "move", { piece: index, x, y, angle }),
    );
  }

  abstract takeBackMs(): number;

  takeBack(): void {
    const opening: WoodView = this.opening;
    void this.expect(this.pieces().slice(0, -1), this.session.move(opening, "take_back"));
  }

  private async expect(expected: readonly Piece[], answer: Promise<unknown>): Promise<void> {
    this.expected.value = expected;
    this.unanswered++;
    playSound("place");
    await answer;
    if (--this.unanswered === 0) this.expected.value = null;
  }

  /** The view may have moved on, or ended, a moment before this table is taken off the screen. */
  protected game(): Game {
    const game = this.gameIn(this.session.view.value);
    return game?.prompt === this.opening.prompt ? game : this.opening;
  }
}
