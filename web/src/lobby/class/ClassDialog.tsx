import "./class.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { MAX_NAME_LENGTH, MAX_TEAMS } from "#generated";
import type { SessionProps } from "../../connection";
import { pupilsNamed, saveClass } from "../../games/saved-classes";
import { t } from "../../i18n";
import { hasClass, type RoomView, type Seat } from "../../protocol";
import { Button, Choice, Dialog, Form, range, Stepper, Toggle, teamName } from "../../ui";
import { OptionToggle } from "../OptionToggle";
import { nameFits, teamCount, teamMembers } from "../players";
import { ClassPreview, Register, useRegister } from "./Register";
import { classSeats, ownSeats, seatAsAnimals, seatByName, seatingPlan, teachersSeat } from "./seating";

const USUAL_CLASS = 28;
const SMALLEST_CLASS = 4;
const USUAL_TEAM = 5;

/** One way to seat the class: its fields, how many would sit, what stands in the way, and the deed. */
interface Way {
  fields: ComponentChildren;
  total: number;
  problem?: string;
  seat(): Promise<string[]>;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Splits people as evenly as possible. */
function evenSizes(people: number, teams: number): number[] {
  return range(0, teams - 1).map((team) => Math.floor((people + teams - 1 - team) / teams));
}

function firstSizes(room: RoomView): number[] {
  if (room.mine.length < SMALLEST_CLASS) return evenSizes(USUAL_CLASS, MAX_TEAMS);
  return range(0, teamCount(room) - 1).map((team) => teamMembers(room, team).length);
}

function TeamsChoice(props: { value: number; fewest: number; most: number; onChange(count: number): void }) {
  const options = range(props.fewest, props.most).map((count) => ({ value: count, label: count }));
  return <Choice label={t("lobby.teams")} value={props.value} options={options} onChange={props.onChange} />;
}

function useAnimals({ session }: SessionProps, staying: Seat[]): Way {
  const room = session.room.value;
  const [wishes, setWishes] = useState(() => firstSizes(room));
  const smallest = (team: number) =>
    Math.max(room.rules.min_team_size, staying.filter((seat) => seat.team === team).length);
  const sizes = wishes.map((wish, team) => Math.max(wish, smallest(team)));
  const spare = room.rules.max_seats - sum(sizes);
  const fields = (
    <>
      <p class="hint">{t("lobby.class_text")}</p>
      <TeamsChoice
        value={sizes.length}
        fewest={Math.max(2, ...staying.map(({ team }) => (team ?? 0) + 1))}
        most={MAX_TEAMS}
        onChange={(count) => setWishes(evenSizes(sum(sizes), count))}
      />
      {sizes.map((size, team) => (
        <Stepper
          key={teamName(team)}
          label={teamName(team)}
          value={size}
          steps={range(smallest(team), size + Math.max(0, spare))}
          onChange={(wish) => setWishes(sizes.map((other, index) => (index === team ? wish : other)))}
        />
      ))}
    </>
  );
  return {
    fields,
    total: sum(sizes),
    problem: spare < 0 ? t("lobby.class_too_large", { count: room.rules.max_seats }) : undefined,
    seat: () => seatAsAnimals(session, sizes, staying),
  };
}

function namesProblem({ rules }: RoomView, names: string[], total: number): string | undefined {
  const long = names.find((name) => !nameFits({ name }));
  if (long) return t("lesson.class.long_name", { name: long, count: MAX_NAME_LENGTH });
  if (total > rules.max_seats) return t("lesson.class.too_many", { count: rules.max_seats });
  return total < 2 * rules.min_team_size ? t("refusal.need_teams") : undefined;
}

function useNames({ session }: SessionProps, staying: Seat[], names: string[], absent: string[]): Way {
  const room = session.room.value;
  const [wish, setWish] = useState(room.mine.length < SMALLEST_CLASS ? null : teamCount(room));
  const pupils = pupilsNamed(names);
  const plan = seatingPlan(
    room,
    pupils.filter(({ name }) => !absent.includes(name)),
    staying,
  );
  const most = Math.max(2, Math.min(MAX_TEAMS, Math.floor(plan.total / room.rules.min_team_size)));
  const teams = Math.min(most, wish ?? Math.max(2, Math.floor(plan.total / USUAL_TEAM)));
  return {
    fields: <TeamsChoice value={teams} fewest={2} most={most} onChange={setWish} />,
    total: plan.total,
    problem: namesProblem(room, names, plan.total),
    seat() {
      saveClass(pupils);
      return seatByName(session, plan, teams);
    },
  };
}

/** Seats a class on this device: by the names that the teacher pastes, or else as animals. */
export function ClassDialog({ session, onClose }: SessionProps & { onClose(): void }) {
  const room = session.room.value;
  const register = useRegister(room);
  // Found once, since the seats change while the class sits down.
  const [teacher] = useState(() => teachersSeat(room));
  const [teacherPlays, setTeacherPlays] = useState(room.mine.length > 1);
  const [problems, setProblems] = useState<string[]>([]);
  const { names } = register;
  const replaceable = names.length > 0 ? ownSeats(room) : classSeats(room);
  const staying = room.seats.filter((seat) =>
    seat.seat === teacher?.seat ? teacherPlays : !replaceable.includes(seat),
  );
  const animals = useAnimals({ session }, staying);
  const named = useNames({ session }, staying, names, register.absent);
  const way = names.length > 0 ? named : animals;

  async function seat(): Promise<void> {
    // A race would be over before half of a class had performed.
    if (!hasClass(room)) void session.command("configure", { settings: { ends_with: "performers" } });
    const refused = await way.seat();
    setProblems(refused);
    if (refused.length === 0) onClose();
  }

  return (
    <Dialog tall title={t("lobby.class_title")} onClose={onClose}>
      <Form onSubmit={seat}>
        <Register {...register} />
        {way.fields}
        {teacher && (
          <Toggle
            label={t("lesson.class.teacher_plays", { name: teacher.name })}
            value={teacherPlays}
            onChange={setTeacherPlays}
          />
        )}
        <OptionToggle session={session} option="tv_text" />
        <div class="stack class-submit">
          {(way.problem ? [way.problem] : problems).map((problem) => (
            <p key={problem} class="problem" role="alert">
              {problem}
            </p>
          ))}
          <Button
            type="submit"
            variant="primary"
            size="large"
            icon="check"
            disabled={Boolean(way.problem) || !register.isRead}
          >
            {t("lobby.class_seat", { count: way.total })}
          </Button>
        </div>
      </Form>
      <ClassPreview {...register} />
    </Dialog>
  );
}
