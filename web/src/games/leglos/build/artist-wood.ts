import { RoomWood } from "../../wood/room-wood";
import type { LeglosView } from "../protocol";

/** L26 */
export class ArtistWood extends RoomWood<LeglosView> {
  takeBackMs(): number {
    const { table, take_back_until } = this.game();
    const surplus = this.pieces().length - table.length;
    // The time only starts when the piece has reached the server.
    if (surplus > 0) return Number.POSITIVE_INFINITY;
    return surplus < 0 || take_back_until === null
      ? Number.NEGATIVE_INFINITY
      : this.session.msLeft() - take_back_until;
  }
}
