import { type Session, transport } from "../connection";
import { saveToken } from "../connection/tokens";
import type { SoloSetup } from "../games/game";
import { GAMES } from "../games/registry";
import { language, refusalText } from "../i18n";
import { addComputers, arrangeSolo, lastPlayer, nameOrAnimal, type Player } from "../lobby/players";
import { navigate, type Setup } from "../navigation";
import type { Answer, GameName, Level } from "../protocol";
import { toast } from "../ui";
import { withPassword } from "./password";

export async function openRoom(game: GameName, setup?: Setup): Promise<void> {
  const reply = await withPassword((password) => transport.createRoom(game, language.value, password));
  if (!reply) return;
  if (!reply.ok) return toast(refusalText(reply.refusal));
  saveToken(reply.body.code, false, reply.body.token);
  navigate(`r/${reply.body.code}`, setup);
}

async function seatPlayer(session: Session, player: Player): Promise<Answer> {
  const answer = await session.command("sit", {
    name: nameOrAnimal(player),
    animal: player.animal,
    language: language.value,
  });
  if (answer.type === "error" || !player.needsPictures) return answer;
  return session.command("cards", { seat: answer.seat, cards: "pictures" });
}

/** Seats the people and starts. `prepare` sends what must come between, and needn't wait for the answers. */
function startWith(game: GameName, people: Player[], prepare: Setup): Promise<void> {
  return openRoom(game, async (session) => {
    const answers = await Promise.all(people.map((player) => seatPlayer(session, player)));
    // Whoever was refused, say for a rude name, can sit down in the lobby instead of being left out.
    if (!session.view.value || answers.some(({ type }) => type === "error")) return;
    await Promise.all([prepare(session), session.command("start")]);
  });
}

/** Computers take the seats that the game lacks. */
export function playOnThisDevice(game: GameName, people: Player[]): Promise<void> {
  return startWith(game, people, (session) =>
    Promise.all([
      addComputers(session, session.room.value.rules.min_seats - people.length),
      session.command("configure", { settings: GAMES[game].oneDevice(people.length).settings }),
    ]),
  );
}

/** The lobby, with the house rules that suit one device. */
export function openLobbyOnThisDevice(game: GameName): Promise<void> {
  const { settings } = GAMES[game].oneDevice(GAMES[game].people.usual);
  return openRoom(game, (session) => session.command("configure", { settings }));
}

export function playAlone(game: GameName, way: SoloSetup, level?: Level): Promise<void> {
  return startWith(game, [lastPlayer() ?? { name: "", animal: 0 }], (session) =>
    Promise.all([arrangeSolo(session, way), level && session.command("configure", { settings: { level } })]),
  );
}
