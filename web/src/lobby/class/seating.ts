/** Puts a class in the room. Commands go out without waiting for each, so it takes a few round trips. */
import { MAX_TEAMS } from "#generated";
import type { Session } from "../../connection";
import { type Pupil, savedClasses } from "../../games/saved-classes";
import { language, refusalText } from "../../i18n";
import type { Answer, RoomView, Seat } from "../../protocol";
import { animalName, range } from "../../ui";
import { freeAnimals, lastPlayer, nameOrAnimal } from "../players";
import { nameKey } from "./names";

const QUIET = { quiet: true };

const isNamed = (seat: Seat, { name }: Pupil): boolean => nameKey(seat.name) === nameKey(name);

export function ownSeats(room: RoomView): Seat[] {
  return room.seats.filter(({ seat }) => room.mine.includes(seat));
}

/** The seat that the teacher took before thinking of the class. */
export function teachersSeat(room: RoomView): Seat | undefined {
  const own = ownSeats(room);
  const teacher = lastPlayer();
  if (own.length === 1) return own[0];
  return own.find(({ name }) => teacher?.name.trim() && name === nameOrAnimal(teacher));
}

/** This device's seats that a class has filled: those named after their animal, or from a remembered list. */
export function classSeats(room: RoomView): Seat[] {
  const known = savedClasses().flat();
  const teacher = teachersSeat(room);
  return ownSeats(room).filter(
    (seat) =>
      seat !== teacher &&
      (seat.name === animalName(seat.animal) || known.some((pupil) => isNamed(seat, pupil))),
  );
}

const leave = (session: Session, seats: Seat[]): Promise<Answer[]> =>
  Promise.all(seats.map(({ seat }) => session.command("leave", { seat }, QUIET)));

async function seatPupil(session: Session, { name, cards }: Pupil): Promise<string[]> {
  const answer = await session.command("sit", { name, pupil: true, language: language.value }, QUIET);
  if (answer.type === "error") return [`${name}: ${refusalText(answer)}`];
  if (cards !== "all") await session.command("cards", { seat: answer.seat, cards }, QUIET);
  return [];
}

/** Who must go and who must come, if those `present` are to sit beside the seats that are `staying`. */
export function seatingPlan(room: RoomView, present: Pupil[], staying: Seat[]) {
  const isPresent = (seat: Seat): boolean => present.some((pupil) => isNamed(seat, pupil));
  const leaving = room.seats.filter((seat) => !staying.includes(seat) && !isPresent(seat));
  // A pupil who has joined on a device of their own keeps that seat.
  const coming = present.filter((pupil) => !room.seats.some((seat) => isNamed(seat, pupil)));
  return { leaving, coming, total: room.seats.length - leaving.length + coming.length };
}

/** Returns what went wrong, a sentence for each pupil. */
export async function seatByName(
  session: Session,
  { leaving, coming }: { leaving: Seat[]; coming: Pupil[] },
  teams: number,
): Promise<string[]> {
  await leave(session, leaving);
  const problems = await Promise.all(coming.map((pupil) => seatPupil(session, pupil)));
  await session.command("shuffle", { teams });
  return problems.flat();
}

/** Brings the teams to these sizes around the seats that are `staying`, with pupils named after animals. */
export async function seatAsAnimals(session: Session, sizes: number[], staying: Seat[]): Promise<string[]> {
  const room = session.room.value;
  const kept = [...staying];
  const free = (team: number | null) =>
    (sizes[team ?? 0] ?? 0) - kept.filter((seat) => seat.team === team).length;
  for (const seat of classSeats(room)) {
    if (seat.name === animalName(seat.animal) && free(seat.team) > 0) kept.push(seat);
  }
  const joining = range(0, MAX_TEAMS - 1).flatMap((team) => range(1, free(team)).map(() => team));
  const animals = freeAnimals(kept);
  await leave(
    session,
    room.seats.filter((seat) => !kept.includes(seat)),
  );
  const answers = await Promise.all(
    joining.map((team, index) => {
      const animal = animals[index] ?? 0;
      return session.command(
        "sit",
        { name: animalName(animal), animal, team, pupil: true, language: language.value },
        QUIET,
      );
    }),
  );
  return answers.flatMap((answer) => (answer.type === "error" ? refusalText(answer) : [])).slice(0, 1);
}
