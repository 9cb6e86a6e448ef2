/** The album has a place for each Draw term that computers know. */
import { useEffect, useRef } from "preact/hooks";
import type { RoomView } from "../../protocol";
import { seatName } from "../../ui";
import { dropFromAlbum, keepInAlbum } from "../album-store";
import type { AlbumPlace } from "../game";
import type { TurnInk } from "./ink/turn";
import { loadThings, type Things } from "./pictures/known-terms";
import { sketchOf } from "./pictures/sketch";
import type { TurnResult } from "./protocol";
import { latestResult, type Scene } from "./scene";

export async function albumPlaces(language: string): Promise<AlbumPlace[]> {
  return (await loadThings(language)).map(([name, label]) => ({ name, label, picture: sketchOf(name) }));
}

const originOf = ({ code, match }: RoomView, turn: number): string => `${code} ${match} ${turn}`;

function keep(room: RoomView, result: TurnResult, { log, prompt }: TurnInk, things: Things): void {
  const { turn, performer, term, seat, team } = result;
  const ink = log.visibleLines();
  const name = things.find(([, known]) => known === term)?.[0];
  if (!name || ink.length === 0) return;
  const guessers = seat === null ? [] : [seatName(room, seat)];
  const facts = { term, team, guessers, maker: seatName(room, performer), prompt };
  const picture = { ...facts, kind: "ink" as const };
  keepInAlbum({
    game: "activity",
    name,
    language: room.language,
    picture,
    ink,
    origin: originOf(room, turn),
  });
}

/** Keeps each drawing that is made on this device once it is guessed, and follows every correction of that. */
export function useAlbum({ room, game, performing }: Scene, ink: TurnInk): void {
  // The host may count a drawing after all once the next turn is dealt, and its paper is gone.
  const drawing = useRef<{ turn: number; ink: TurnInk } | null>(null);
  if (game.result) drawing.current = performing && game.mode === "draw" ? { turn: game.turn, ink } : null;
  const result = latestResult(game);
  const paper = drawing.current?.turn === result?.turn ? drawing.current?.ink : undefined;
  useEffect(() => {
    if (!result || !room.mine.includes(result.performer)) return;
    if (result.team === null && result.corrected) dropFromAlbum(originOf(room, result.turn));
    if (result.team === null || !paper) return;
    const things = loadThings(room.language).catch(() => []);
    const keepPaper = () => things.then((known) => keep(room, result, paper, known));
    void keepPaper();
    // After a reload, the ink comes later than the result.
    return paper.onChange(keepPaper);
  }, [paper, result?.turn, result?.team, result?.seat]);
}
