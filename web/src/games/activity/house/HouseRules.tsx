import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SessionProps } from "../../../connection";
import { t } from "../../../i18n";
import { hasClass, type RoomView } from "../../../protocol";
import { Button, Dialog, Icon, SeatBadge, Stepper, Toggle } from "../../../ui";
import { fieldsOf } from "../../settings";
import { topicName } from "../pictures/topics";
import { EndingChoice } from "./EndingChoice";
import { CardsChoice } from "./SeatCards";
import { TopicPicker } from "./TopicPicker";

type RoomProps = SessionProps & { room: RoomView<"activity"> };

const UNTIMED = 0;
const MINUTE_STEPS = [UNTIMED, 5, 10, 15, 20, 25, 30, 35, 40, 45, 60, 75, 90];
const MOST_TOPICS_NAMED = 3;

const minutesText = (count: number): string =>
  count === UNTIMED ? t("lesson.minutes.none") : t("lesson.minutes.short", { count });

/** What is switched on behind the button, so that nothing there comes as a surprise. */
function summary(room: RoomView<"activity">): string {
  const { settings, seats } = room;
  const { topics, minutes } = settings;
  const ownCards = seats.filter(({ cards }) => cards !== "all").length;
  const chosen = [
    settings.replay_missed && t("lesson.replay"),
    settings.ends_with !== "finish" && !hasClass(room) && t(`lesson.ends_with.${settings.ends_with}`),
    minutes !== null && minutesText(minutes),
    settings.all_open && t("lesson.all_open"),
    settings.swap && t("activity.settings.swap"),
    ...(topics.length > MOST_TOPICS_NAMED
      ? [t("lesson.topics.count", { count: topics.length })]
      : topics.map(topicName)),
    ownCards > 0 && t("lesson.cards.count", { count: ownCards }),
  ];
  return chosen.filter(Boolean).join(" · ") || t("lesson.more_hint");
}

function EveryonesCards({ session, room }: RoomProps): JSX.Element {
  const byName = room.seats.filter(({ computer }) => !computer).sort((a, b) => a.name.localeCompare(b.name));
  return (
    <section class="stack">
      <div>
        <h3>{t("lesson.cards.title")}</h3>
        <p class="hint">{t("lesson.cards.hint")}</p>
      </div>
      {byName.map((seat) => (
        <div key={seat.seat} class="house-seat">
          <div aria-hidden="true">
            <SeatBadge room={room} seat={seat.seat} />
          </div>
          <CardsChoice session={session} seat={seat} />
        </div>
      ))}
    </section>
  );
}

function HouseRulesDialog({ session, room, onClose }: RoomProps & { onClose(): void }): JSX.Element {
  const { settings } = room;
  const field = fieldsOf(session, settings);
  return (
    <Dialog stack title={t("lesson.more")} onClose={onClose}>
      <div>
        <Stepper
          label={t("lesson.minutes")}
          value={settings.minutes ?? UNTIMED}
          steps={MINUTE_STEPS}
          format={minutesText}
          onChange={(count) => field("minutes").onChange(count === UNTIMED ? null : count)}
        />
        <p class="hint">{t("lesson.minutes_hint")}</p>
      </div>
      {!hasClass(room) && <EndingChoice session={session} room={room} />}
      {!settings.together && (
        <Toggle label={t("lesson.all_open")} hint={t("lesson.all_open_hint")} {...field("all_open")} />
      )}
      <Toggle
        label={t("activity.settings.swap")}
        hint={t("activity.settings.swap_hint")}
        {...field("swap")}
      />
      {settings.replay_missed && <Toggle label={t("lesson.replay")} {...field("replay_missed")} />}
      <TopicPicker {...field("topics")} isIdle={settings.deck === "own"} />
      {room.seats.length > 0 && <EveryonesCards session={session} room={room} />}
    </Dialog>
  );
}

/** The house rules that most games do without, behind one button. */
export function HouseRules({ session, room }: RoomProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button class="house-button" icon="settings" onClick={() => setOpen(true)}>
        <span class="field-label">
          {t("lesson.more")}
          <span class="hint">{summary(room)}</span>
        </span>
        <Icon name="next" />
      </Button>
      {open && <HouseRulesDialog session={session} room={room} onClose={() => setOpen(false)} />}
    </>
  );
}
