/** What the games of sticks and disks have in common on the wire. */
import type { Command, GameView, PictureFacts } from "../../protocol";
import type { Piece, Supply } from "./pieces";

export type LaidPiece = Piece & { piece: number };

export interface Tile {
  number: number;
  picture: string;
  label: string;
  /** The name in the player's own language, while everyone plays in the room's. */
  hint?: string;
  cubes: number[];
}

export interface WoodMoves {
  lay: Command<Piece>;
  move: Command<Omit<LaidPiece, "kind">>;
  take_back: Command;
}

export interface WoodView<Moves = WoodMoves> extends GameView<Moves> {
  round: number;
  rounds: number;
  board: Tile[];
  supply: Supply;
  table: LaidPiece[];
  secret?: { number: number };
}

export type WoodPictureFacts = PictureFacts & { kind: "wood"; table: LaidPiece[] };

export function tileAt({ board }: { board: Tile[] }, number: number | null | undefined): Tile | undefined {
  return board.find((tile) => tile.number === number);
}
