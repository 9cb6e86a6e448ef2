/** The album has a place for each tile's picture. */

import { useEffect } from "preact/hooks";
import { myLanguage } from "../../protocol";
import { seatName } from "../../ui";
import { dropFromAlbum, keepInAlbum } from "../album-store";
import type { AlbumPlace } from "../game";
import { loadPictureNames } from "../wood/board/picture-names";
import { tileAt } from "../wood/protocol";
import type { Attempt } from "./protocol";
import { latestPlayed, type Scene } from "./scene";

export async function albumPlaces(language: string): Promise<AlbumPlace[]> {
  return [...(await loadPictureNames(language))].map(([name, label]) => ({ name, label, picture: name }));
}

function follow({ room, game }: Scene, { number, seats, table, corrected }: Attempt, index: number): void {
  const origin = `${room.code} ${room.match} ${game.round} ${index}`;
  const tile = tileAt(game, number);
  if (seats.length === 0 && corrected) dropFromAlbum(origin);
  if (seats.length === 0 || table.length === 0 || !tile) return;
  const facts = {
    term: tile.label,
    picture: tile.picture,
    maker: seatName(room, game.artist),
    guessers: seats.map((seat) => seatName(room, seat)),
  };
  const work = { picture: { ...facts, kind: "wood" as const, table }, ink: [] };
  keepInAlbum({ ...work, game: "leglos", name: tile.picture, language: myLanguage(room), origin });
}

/** Keeps each picture that is built on this device once it is guessed, and follows every correction of that. */
export function useAlbum(scene: Scene): void {
  const latest = latestPlayed(scene);
  const attempts = latest.builds ? latest.game.attempts : [];
  useEffect(() => {
    for (const [index, attempt] of attempts.entries()) follow(latest, attempt, index);
  }, [JSON.stringify(attempts.map(({ seats }) => seats))]);
}
