import { createRoom } from "../connection/http";
import type { GameName } from "../connection/protocol";
import type { Session } from "../connection/session";
import { saveToken } from "../connection/tokens";
import { GAMES } from "../games/registry";
import { language, refusalText } from "../i18n";
import { addComputer, lastPlayer, nameOrAnimal, type Player } from "../lobby/players";
import { navigate, type Setup } from "../navigation";
import { range, toast } from "../ui";

export async function openRoom(game: GameName, setup?: Setup): Promise<void> {
  const reply = await createRoom(game, language.value);
  if (!reply.ok) return toast(refusalText(reply.refusal));
  saveToken(reply.body.code, false, reply.body.token);
  navigate(`r/${reply.body.code}`, setup);
}

/** Seats the people, and as many computers as the game then lacks. Returns the first person's seat. */
async function fillSeats(session: Session, game: GameName, people: Player[]): Promise<unknown> {
  const sitting = people.map((player) => session.command("sit", { ...player, name: nameOrAnimal(player) }));
  const computers = range(1, GAMES[game].seats.min - people.length).map((number) =>
    addComputer(session, number),
  );
  const [first] = await Promise.all([...sitting, ...computers]);
  return first?.seat;
}

export function playOnThisDevice(game: GameName, people: Player[]): Promise<void> {
  return openRoom(game, async (session) => {
    await fillSeats(session, game, people);
    await session.command("configure", { settings: GAMES[game].oneDeviceSettings(people.length) });
    await session.command("start");
  });
}

/** The person builds first, so that nothing runs before they have looked at the board. */
export function playAgainstComputer(game: GameName): Promise<void> {
  return openRoom(game, async (session) => {
    const seat = await fillSeats(session, game, [lastPlayer() ?? { name: "", animal: 0 }]);
    await session.command("configure", { settings: { first_artist: seat } });
    await session.command("start");
  });
}
