import { useEffect } from "preact/hooks";
import { MAX_NAME_LENGTH } from "#generated";
import { recall, remember } from "../browser/storage";
import type { Session } from "../connection";
import type { SoloSetup } from "../games/game";
import { language, t } from "../i18n";
import { type Answer, allSeats, hasClass, type Need, ownsRoom, type RoomView, type Seat } from "../protocol";
import { ANIMAL_COUNT, animalName, range } from "../ui";

/** Someone who is about to sit down. */
export interface Player {
  name: string;
  animal: number;
  needsPictures?: boolean;
}

export function isPlayer(value: unknown): value is Player {
  const player = value as Partial<Player> | null;
  return typeof player?.name === "string" && freeAnimals([]).includes(player.animal ?? -1);
}

/** Whoever chooses to have no name is called after their animal. */
export function nameOrAnimal({ name, animal }: Player): string {
  return name.trim() || animalName(animal);
}

/** An input's `maxlength` would count an emoji twice, and cut a pasted name without a word. */
export function nameFits({ name }: { name: string }): boolean {
  return [...name.trim()].length <= MAX_NAME_LENGTH;
}

export function freeAnimals(taken: readonly { animal: number }[]): number[] {
  return range(0, ANIMAL_COUNT - 1).filter((animal) => !taken.some((other) => other.animal === animal));
}

/** Who last took a seat of their own in this browser. */
export function lastPlayer(): Player | null {
  const stored = recall<unknown>("player");
  return isPlayer(stored) ? stored : null;
}

type SaidNeeds = { name: string } & Partial<Record<Need, boolean>>;

/** Notes the needs of this device's only player, so that they needn't be said in every room. */
export function rememberNeeds({ seats, mine }: RoomView): void {
  const seat = mine.length === 1 && seats.find((other) => other.seat === mine[0]);
  if (!seat) return;
  const { name, cant_hear = false, cant_see = false, team_describes = false } = seat;
  remember("needs", { name, cant_hear, cant_see, team_describes } satisfies SaidNeeds);
}

/** Someone else who borrows the device has another name. */
function repeatNeeds(session: Session, seat: number, player: Player): void {
  const { name, ...needs } = recall<SaidNeeds>("needs") ?? { name: null };
  if (name === nameOrAnimal(player)) void session.command("needs", { ...needs, seat }, { quiet: true });
}

/** A class that joins all at once may pick one animal twice. The later pupil then gets a free one. */
export async function sit(session: Session, player: Player, team?: number): Promise<Answer> {
  const isFirst = session.room.value.mine.length === 0;
  const send = (who: Player, animal?: number) =>
    session.command(
      "sit",
      { name: nameOrAnimal(who), animal, team, outgrow: true, language: language.value },
      { quiet: true },
    );
  let answer = await send(player, player.animal);
  if (answer.type === "error" && answer.reason === "animal_taken")
    answer = await send({ ...player, animal: freeAnimals(allSeats(session.room.value))[0] ?? 0 });
  // A refused name must not be offered again.
  if (isFirst && answer.type === "ok") remember("player", player);
  if (answer.type === "ok") repeatNeeds(session, answer.seat, player);
  return answer;
}

/** In the lobby, a game that is full still has seats if there is a larger one to play instead. */
export function hasLobbySeat({ seats, rules }: RoomView): boolean {
  return seats.length < (rules.larger_game ?? rules).max_seats;
}

/** In a seated class, pupils pick their name from the list. */
export function maySit(room: RoomView): boolean {
  return ownsRoom(room) || !hasClass(room);
}

/** Whoever has typed a name at the door needn't type it again. */
export function useSeatAfterKnock(session: Session): void {
  const room = session.room.value;
  const hasSpace = room.phase === "lobby" && hasLobbySeat(room) && maySit(room);
  useEffect(() => {
    const name = session.knockedAs;
    if (!hasSpace || !name) return;
    session.knockedAs = null;
    void sit(session, { name, animal: lastPlayer()?.animal ?? freeAnimals(allSeats(room))[0] ?? 0 });
  }, [hasSpace]);
}

/** They get the first names that are free. A count below 1 adds none. */
export function addComputers(session: Session, count: number, team?: number): Promise<Answer[]> {
  const { seats } = session.room.value;
  const names = range(1, seats.length + count)
    .map((number) => t("lobby.computer_name", { number }))
    .filter((name) => !seats.some((seat) => seat.name === name))
    .slice(0, Math.max(0, count));
  return Promise.all(names.map((name) => session.command("add_computer", { name, team })));
}

/** Gives the lobby the computers and the house rules of this way for one person to play. */
export function arrangeSolo(session: Session, way: SoloSetup): Promise<unknown> {
  const { seats, mine } = session.room.value;
  const computers = seats.filter(({ computer }) => computer);
  return Promise.all([
    ...computers.slice(way.computers).map(({ seat }) => session.command("kick", { seat })),
    addComputers(session, way.computers - computers.length),
    session.command("configure", { settings: way.settings(mine[0] ?? 0) }),
  ]);
}

export function teamMembers(room: RoomView, team: number): Seat[] {
  return room.seats.filter((seat) => seat.team === team);
}

/** There are two teams until someone joins a third. */
export function teamCount(room: RoomView): number {
  return Math.max(2, ...room.seats.map(({ team }) => (team ?? 0) + 1));
}

export function mayEdit(room: RoomView, seat: number): boolean {
  return ownsRoom(room) || room.mine.includes(seat);
}

/** Puts one seat in the place of another, which shifts by one towards the gap. */
export function moveInOrder(session: Session, seat: number, target: number): Promise<Answer> {
  const order = session.room.value.seats.map((other) => other.seat);
  const seats = order.filter((other) => other !== seat);
  seats.splice(order.indexOf(target), 0, seat);
  return session.command("order", { seats });
}
