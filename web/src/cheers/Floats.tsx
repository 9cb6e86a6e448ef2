import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SessionProps } from "../connection";
import { allSeats, type Message, type RoomView } from "../protocol";
import { Animal, Picture } from "../ui";
import { CHEERS } from "./kinds";

/** As in cheers.css. */
const FLOAT_MS = 3500;
const MOST_FLOATING = 16;
const TRACKS = 4;

type Float = Message<"cheer"> & { serial: number };

/** On a shared device, nobody knows whose finger it was. */
function senderAnimal(room: RoomView, seat: number): number | undefined {
  const seats = allSeats(room);
  const sender = seats.find((other) => other.seat === seat);
  return seats.filter(({ device }) => device === sender?.device).length === 1 ? sender?.animal : undefined;
}

/** The cheers that arrive. They have a lane of their own on a TV, and drift along the top bar elsewhere. */
export function Floats({ session }: SessionProps): JSX.Element {
  const [floats, setFloats] = useState<Float[]>([]);
  useEffect(() => {
    let serial = 0;
    return session.on("cheer", (cheer) => {
      const float = { ...cheer, serial: serial++ };
      setFloats((shown) => [...shown, float].slice(-MOST_FLOATING));
      setTimeout(() => setFloats((shown) => shown.filter((other) => other !== float)), FLOAT_MS);
    });
  }, [session]);

  return (
    <div class="cheer-lane" data-tv={session.tv} aria-hidden="true">
      {floats.map(({ serial, seat, kind }) => {
        const animal = senderAnimal(session.room.value, seat);
        return (
          <span key={serial} class="cheer-float" style={{ "--track": String((serial * 3) % TRACKS) }}>
            <Picture name={CHEERS[kind] ?? CHEERS[0]} />
            {animal !== undefined && <Animal animal={animal} class="cheer-sender" />}
          </span>
        );
      })}
    </div>
  );
}
