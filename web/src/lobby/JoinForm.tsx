import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SessionProps } from "../connection";
import { refusalText, t } from "../i18n";
import { allSeats, type RoomView } from "../protocol";
import { Animal, animalName, Button, Dialog, Form, playSound, toast, useBusy } from "../ui";
import { PlayerFields } from "./PlayerFields";
import { freeAnimals, lastPlayer, nameFits, type Player, sit } from "./players";

/** Devices that arrive together are offered different animals. */
function offeredAnimal(room: RoomView): number {
  const free = freeAnimals(allSeats(room));
  return free[room.device % free.length] ?? 0;
}

interface PlayerFormProps extends SessionProps {
  onSubmit(player: Player): Promise<unknown>;
  children?: ComponentChildren;
}

/** Asks a new player for a name and an animal. */
export function PlayerForm({ session, onSubmit, children }: PlayerFormProps) {
  const room = session.room.value;
  const [wish, setWish] = useState<Player>(() => {
    const usual = (room.mine.length === 0 && lastPlayer()) || { name: "", animal: offeredAnimal(room) };
    return { ...usual, name: session.knockedAs ?? usual.name };
  });
  const animals = freeAnimals(allSeats(room));
  const player = animals.includes(wish.animal) ? wish : { ...wish, animal: offeredAnimal(room) };
  const [lacksName, setLacksName] = useState(false);
  const [, run] = useBusy();
  const isBlank = !player.name.trim();

  async function submit(): Promise<void> {
    setLacksName(isBlank);
    if (!isBlank && nameFits(player)) await onSubmit(player);
  }

  return (
    <Form onSubmit={submit}>
      <PlayerFields player={player} animals={animals} onChange={setWish} />
      {children}
      <Button type="submit" variant="primary" size="large" icon="check">
        {t("lobby.sit")}
      </Button>
      {lacksName && isBlank && (
        <>
          <p class="problem" role="alert">
            {t("lesson.name.missing")}
          </p>
          <Button onClick={() => run(() => onSubmit(player))}>
            <Animal animal={player.animal} />
            {t("lesson.name.animal", { animal: animalName(player.animal) })}
          </Button>
        </>
      )}
    </Form>
  );
}

export function JoinForm({ session, onSeated }: SessionProps & { onSeated?(): void }) {
  async function join(player: Player): Promise<void> {
    const answer = await sit(session, player);
    if (answer.type === "error") return toast(refusalText(answer));
    playSound("hop");
    onSeated?.();
  }

  return <PlayerForm session={session} onSubmit={join} />;
}

export function AddPlayerDialog({ session, onClose }: SessionProps & { onClose(): void }) {
  return (
    <Dialog title={t("lobby.add_player_title")} onClose={onClose}>
      <JoinForm session={session} onSeated={onClose} />
    </Dialog>
  );
}
