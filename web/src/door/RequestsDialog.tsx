/** The host's answers to those who knock. */
import "./door.css";
import { useEffect, useState } from "preact/hooks";
import type { Session, SessionProps } from "../connection";
import { t } from "../i18n";
import { ownsRoom, type Seat } from "../protocol";
import { Button, Dialog } from "../ui";
import { Companions, SeatPicker } from "./claims";
import { isRoutine, type Request, requestsTo, requestText } from "./requests";

interface RequestProps extends SessionProps {
  request: Request;
}

function admit(session: Session, { device }: Request, seat?: Seat): void {
  void session.command("admit", { device, seat: seat?.seat });
}

function decline(session: Session, { kind, device }: Request): void {
  if (kind === "claim") void session.command("answer_claim", { device, approve: false });
  else void session.command("decline", { device });
}

/** For a newcomer who was here before, under another name. */
function WhoIsIt({ session, request, onPick }: RequestProps & { onPick(seat: Seat): void }) {
  const room = session.room.value;
  const [isOpen, setOpen] = useState(false);
  const seats = room.seats.filter(({ computer }) => !computer);
  if (seats.length === 0) return null;
  return (
    <>
      <Button icon="undo" onClick={() => setOpen(true)}>
        {t("door.was_here")}
      </Button>
      {isOpen && (
        <Dialog title={t("door.who_is", { name: request.name })} onClose={() => setOpen(false)}>
          <SeatPicker
            room={room}
            seats={seats}
            onPick={(seat) => {
              setOpen(false);
              onPick(seat);
            }}
          />
        </Dialog>
      )}
    </>
  );
}

function Row({ session, request, isOpen }: RequestProps & { isOpen: boolean }) {
  // As it was when the dialog opened, so that an answer changes no row's height.
  const [room] = useState(session.room.value);
  const [seat, setSeat] = useState(request.seat);
  const isKnock = request.kind === "knock";
  const takesLiveSeat = seat?.connected && !(seat.pupil && seat.device === room.device);
  return (
    <li inert={!isOpen}>
      <p>
        <b>{requestText(request)}</b>
      </p>
      {seat && <Companions room={room} seat={seat} />}
      {takesLiveSeat && <p class="problem">{t("door.still_here", { name: seat.name })}</p>}
      <div class="actions">
        <Button
          variant={takesLiveSeat ? "plain" : "good"}
          icon="check"
          onClick={() => admit(session, request, seat)}
        >
          {seat && isKnock ? t("door.new_device", { name: seat.name }) : t("door.let_in")}
        </Button>
        {isKnock && seat && (
          <Button icon="plus" onClick={() => admit(session, request)}>
            {t("door.someone_else")}
          </Button>
        )}
        {isKnock && !seat && <WhoIsIt session={session} request={request} onPick={setSeat} />}
        <Button icon="close" onClick={() => decline(session, request)}>
          {t("door.no")}
        </Button>
      </div>
    </li>
  );
}

interface RequestsProps extends SessionProps {
  requests: Request[];
  onClose(): void;
}

/** It keeps to the requests that it was opened for, and each keeps its place, so nothing moves under a finger. */
export function RequestsDialog({ session, requests, onClose }: RequestsProps) {
  const room = session.room.value;
  const current = requestsTo(room).map(({ id }) => id);
  const open = requests.filter(({ id }) => current.includes(id));
  const [routine] = useState(() => requests.filter((request) => isRoutine(room, request, requests)));
  const others = requests.filter((request) => !routine.includes(request));
  const together = routine.filter((request) => open.includes(request));
  useEffect(() => {
    if (open.length === 0) onClose();
  }, [open.length]);

  function admitAll(): void {
    for (const request of together) admit(session, request, request.seat);
  }

  function declineAll(): void {
    for (const request of open) decline(session, request);
  }

  return (
    <Dialog stack title={t("door.requests")} onClose={onClose}>
      {room.options.remote && ownsRoom(room) && <p class="hint">{t("door.call_too")}</p>}
      {routine.length > 1 && (
        <Button variant="primary" icon="people" disabled={together.length === 0} onClick={admitAll}>
          {t(others.length > 0 ? "door.let_first_in" : "door.let_all_in", { count: routine.length })}
        </Button>
      )}
      <ul class="plain-list door-list door-requests">
        {[...routine, ...others].map((request) => (
          <Row key={request.id} session={session} request={request} isOpen={open.includes(request)} />
        ))}
      </ul>
      {requests.length > 1 && (
        <Button icon="close" onClick={declineAll}>
          {t("door.no_to_all")}
        </Button>
      )}
    </Dialog>
  );
}
