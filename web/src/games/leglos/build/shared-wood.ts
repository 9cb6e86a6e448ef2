/** The room's table as the artist sees it: the server's pieces, with those still on their way laid on top. */
import { signal } from "@preact/signals";
import type { Session } from "../../../connection/session";
import { playSound } from "../../../ui";
import type { LeglosView } from "../view";
import type { Wood } from "../wood/bench";
import { type Piece, type Supply, supplyWithout } from "../wood/pieces";

/** One picture's wood. */
export class SharedWood implements Wood {
  /** By piece number, so a piece is never shown twice when its view comes before its answer. */
  private readonly unanswered = signal<Readonly<Record<number, Piece>>>({});

  constructor(
    private readonly session: Session,
    private readonly opening: LeglosView,
  ) {}

  pieces(): readonly Piece[] {
    const pieces = [...this.game().table];
    for (const [index, piece] of Object.entries(this.unanswered.value)) {
      pieces[Math.min(Number(index), pieces.length)] = piece;
    }
    return pieces;
  }

  supply(): Supply {
    const { supply, table } = this.game();
    return supplyWithout(supply, this.pieces().slice(table.length));
  }

  async put(index: number, piece: Piece): Promise<void> {
    const { artist, prompt } = this.opening;
    const { kind, ...place } = piece;
    const isNew = index === this.pieces().length;
    this.unanswered.value = { ...this.unanswered.value, [index]: piece };
    playSound("place");
    const fields = { prompt, ...place, ...(isNew ? { kind } : { piece: index }) };
    await this.session.move(isNew ? "lay" : "move", artist, fields);
    const { [index]: latest, ...others } = this.unanswered.value;
    if (latest === piece) this.unanswered.value = others;
  }

  /** The view may have moved on, or ended, a moment before this table is taken off the screen. */
  private game(): LeglosView {
    const game = this.session.view.value?.game;
    return game?.prompt === this.opening.prompt ? (game as LeglosView) : this.opening;
  }
}
