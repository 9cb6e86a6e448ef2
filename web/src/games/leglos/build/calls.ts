/**
 * The artist's verdicts on calls. A right call ends the picture at once, so nothing can lose its cube. Until the next
 * picture has wood, and on the tally, the same buttons still speak of the last one: for a second caller, or to put a
 * slip right.
 */
import { useRef } from "preact/hooks";
import { cameTooLate } from "../../../connection";
import { setCube } from "../corrections";
import type { Attempt, Player, Standing } from "../protocol";
import type { Scene } from "../scene";

export interface Calls {
  /** The finished picture that the buttons speak of. */
  lookBack: Attempt | undefined;
  standing(player: Player): Standing;
  /** Whether `wrong` would do anything. */
  mayDeny(player: Player): boolean;
  right(seat: number): void;
  wrong(seat: number): void;
  backIn(seat: number): void;
}

export function useCalls({ session, game }: Scene, hasWood: boolean): Calls {
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const finished = hasWood ? null : (game.calls?.attempt ?? null);
  const place = { round: game.round, index: finished ?? game.attempts.length };

  /** Each verdict waits for the one before it, whose answer may have ended the picture. */
  function inTurn(verdict: () => Promise<unknown>): void {
    queue.current = queue.current.then(verdict);
  }

  async function award(seat: number): Promise<void> {
    const answer = hasWood && (await session.move(game, "award", { seats: [seat] }));
    if (!answer || cameTooLate(answer)) await setCube(session, place, seat, true);
  }

  async function deny(seat: number): Promise<void> {
    const answer = hasWood && (await session.move(game, "miss", { guesser: seat }));
    if (!answer || cameTooLate(answer)) await setCube(session, place, seat, false);
  }

  function standing(player: Player): Standing {
    const firstPieceIsOnItsWay = hasWood && game.table.length === 0;
    if (firstPieceIsOnItsWay) return player.in ? "in" : "closed";
    return game.calls?.guessers.find(({ seat }) => seat === player.seat)?.standing ?? "closed";
  }

  return {
    lookBack: finished === null ? undefined : game.attempts[finished],
    standing,
    mayDeny: (player) => standing(player) === (hasWood ? "in" : "right"),
    right: (seat) => inTurn(() => award(seat)),
    wrong: (seat) => inTurn(() => deny(seat)),
    backIn: (seat) => inTurn(() => session.move(game, "unmiss", { guesser: seat })),
  };
}
