import { useState } from "preact/hooks";
import type { Session } from "../connection/session";
import type { SessionProps } from "../games/game";
import { GAMES } from "../games/registry";
import { refusalText, t } from "../i18n";
import { animalName, Button, Choice, Dialog, Form, range, Stepper, teamName, toast } from "../ui";
import { OptionToggle } from "./OptionToggle";
import { freeAnimals, MAX_TEAMS, teamCount, teamMembers } from "./players";

const USUAL_CLASS = 28;

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Splits people as evenly as possible. */
function evenSizes(people: number, teams: number): number[] {
  return range(0, teams - 1).map((team) => Math.floor((people + teams - 1 - team) / teams));
}

/** Sends every `sit` at once, so that a whole class is seated in one round trip or two. */
async function seatPupils(session: Session, newcomers: number[]): Promise<boolean> {
  const animals = freeAnimals(session.room.value.seats);
  const teams = newcomers.flatMap((count, team) => range(1, count).map(() => team));
  const answers = await Promise.all(
    teams.map((team, index) => {
      const animal = animals[index] ?? 0;
      return session.command("sit", { name: animalName(animal), animal, team }, { quiet: true });
    }),
  );
  const refusal = answers.find((answer) => answer.type === "error");
  if (refusal) toast(refusalText(refusal));
  return !refusal;
}

/** Fills the teams up to chosen sizes, with pupils who are named after animals. */
export function ClassDialog({ session, onClose }: SessionProps & { onClose(): void }) {
  const room = session.room.value;
  const [wishes, setWishes] = useState(evenSizes(USUAL_CLASS, MAX_TEAMS));
  const seated = wishes.map((_, team) => teamMembers(room, team).length);
  const sizes = wishes.map((wish, team) => Math.max(wish, seated[team] ?? 0));
  const newcomers = sizes.map((size, team) => size - (seated[team] ?? 0));
  const spare = GAMES[room.game].seats.max - room.seats.length - sum(newcomers);

  return (
    <Dialog title={t("lobby.class_title")} onClose={onClose}>
      <Form onSubmit={async () => (await seatPupils(session, newcomers)) && onClose()}>
        <p class="hint">{t("lobby.class_text")}</p>
        <Choice
          label={t("lobby.teams")}
          value={sizes.length}
          options={range(Math.min(teamCount(room), sizes.length), MAX_TEAMS).map((count) => ({
            value: count,
            label: count,
          }))}
          onChange={(count) => setWishes(evenSizes(sum(sizes), count))}
        />
        {sizes.map((size, team) => (
          <Stepper
            key={teamName(team)}
            label={teamName(team)}
            value={size}
            steps={range(Math.max(2, seated[team] ?? 0), size + Math.max(0, spare))}
            onChange={(wish) => setWishes(sizes.map((other, index) => (index === team ? wish : other)))}
          />
        ))}
        <OptionToggle session={session} option="tv_text" />
        {spare < 0 && (
          <p class="problem">{t("lobby.class_too_large", { count: GAMES[room.game].seats.max })}</p>
        )}
        <Button type="submit" variant="primary" size="large" icon="check" disabled={spare < 0}>
          {t("lobby.class_seat", { count: sum(sizes) })}
        </Button>
      </Form>
    </Dialog>
  );
}
