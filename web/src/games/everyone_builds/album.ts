import { useEffect } from "preact/hooks";
import { myLanguage } from "../../protocol";
import { seatName } from "../../ui";
import { keepInAlbum } from "../album-store";
import type { BoxName } from "../game";
import { tileAt } from "../wood/protocol";
import type { Attempt } from "./protocol";
import { named, type Scene } from "./scene";

function keep(
  box: BoxName,
  { room, game }: Scene,
  { artists, number, seats, table }: Attempt,
  index: number,
): void {
  const tile = tileAt(game, number);
  const isOwn = artists.some((seat) => room.mine.includes(seat));
  if (!tile || !isOwn || seats.length === 0 || table.length === 0) return;
  keepInAlbum({
    game: box,
    name: tile.picture,
    language: myLanguage(room),
    origin: `${room.code} ${room.match} ${game.round} ${index}`,
    ink: [],
    picture: {
      kind: "wood",
      table,
      term: tile.label,
      picture: tile.picture,
      maker: named(room, artists).names,
      guessers: seats.map((seat) => seatName(room, seat)),
    },
  });
}

/** Keeps this device's picture if it was guessed. The tally is the first view with its wood and its result. */
export function useAlbum(scene: Scene, box: BoxName): void {
  useEffect(() => {
    for (const [index, attempt] of scene.game.attempts.entries()) keep(box, scene, attempt, index);
  }, [scene.game.prompt]);
}
