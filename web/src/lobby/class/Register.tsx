import { useState } from "preact/hooks";
import { MAX_SEATS } from "#generated";
import { forgetClass, type Pupil, pupilsNamed, savedClasses } from "../../games/saved-classes";
import { listOf, t } from "../../i18n";
import type { RoomView } from "../../protocol";
import { canBePreviewed, type Draft } from "../../tables/draft";
import { FileButton } from "../../tables/FileButton";
import { Trouble } from "../../tables/Notes";
import { Preview } from "../../tables/Preview";
import { causeOf } from "../../tables/reading";
import { Button, ConfirmButton, FitText, Icon, toggled } from "../../ui";
import { type ClassList, namesIn, openClass, textOf, useClassList } from "./class-list";
import { nameKey } from "./names";

/** Enough to see what was pasted by mistake. */
const MOST_LISTED = 2 * MAX_SEATS;
const NAMES_IN_TITLE = 3;

interface RegisterState extends ClassList {
  absent: string[];
  setAbsent(absent: string[]): void;
  /** What the preview shows, or a picked file that can't be read. */
  shown: Draft | undefined;
  show(draft?: Draft): void;
}

const namesOf = (pupils: Pupil[] = []): string[] => pupils.map(({ name }) => name);

/** If the class is seated already, those without a seat were ticked off before. */
function absentFrom(room: RoomView, pupils: Pupil[] = []): string[] {
  const seated = room.seats.map(({ name }) => nameKey(name));
  const missing = pupils.filter(({ name }) => !seated.includes(nameKey(name)));
  return 2 * missing.length < pupils.length ? missing.map(({ name }) => name) : [];
}

/** It opens with the class that this browser seated last. */
export function useRegister(room: RoomView): RegisterState {
  const list = useClassList(() => namesOf(savedClasses()[0]));
  const [absent, setAbsent] = useState(() => absentFrom(room, savedClasses()[0]));
  const [shown, show] = useState<Draft>();
  return { ...list, absent, setAbsent, shown, show };
}

function Attendance({ names, absent, setAbsent }: RegisterState) {
  return (
    <fieldset class="choice">
      <legend class="field-label">{t("lesson.class.absent_title")}</legend>
      <div class="class-pupils">
        {names.slice(0, MOST_LISTED).map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={absent.includes(name)}
            onClick={() => setAbsent(toggled(absent, name))}
          >
            <FitText>
              <bdi>{name}</bdi>
            </FitText>
            {absent.includes(name) && <Icon name="close" />}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

/** The table that the names come from, with its columns to choose. */
export function ClassPreview({ shown, show, settle }: RegisterState) {
  if (!shown || !canBePreviewed(shown)) return null;
  return (
    <Preview
      draft={shown}
      onUse={(_, reading) => {
        settle(namesIn(reading));
        show();
      }}
      onClose={() => show()}
    />
  );
}

/** The class's names, as text to paste or edit, and as a list on which to tick who is absent. */
export function Register(register: RegisterState) {
  const { text, names, draft, shown, show, settle, setAbsent } = register;
  const saved = savedClasses();
  const [editing, setEditing] = useState(text === "");
  const others = saved.filter((pupils) => textOf(namesOf(pupils)) !== text);
  const failed = shown ?? (draft && causeOf(draft.outcome) !== "empty" ? draft : undefined);

  function open(pupils?: Pupil[]): void {
    settle(namesOf(pupils));
    setAbsent([]);
    setEditing(!pupils);
  }

  function forget(): void {
    forgetClass(pupilsNamed(names));
    open();
  }

  return (
    <>
      {editing && (
        <label class="class-names">
          <span class="field-label">{t("lesson.class.names")}</span>
          <span class="hint">{t("lesson.class.names_hint")}</span>
          <textarea
            class="input"
            rows={3}
            value={text}
            autocomplete="off"
            autocapitalize="words"
            spellcheck={false}
            onInput={(event) => {
              show();
              register.type(event.currentTarget.value);
            }}
          />
        </label>
      )}
      {editing && (
        <div class="actions class-actions">
          <FileButton label={t("terms.pick_file")} onFile={async (file) => show(await openClass(file))} />
          <Button icon="eye" disabled={!draft || !canBePreviewed(draft)} onClick={() => show(draft)}>
            {t("lesson.class.columns")}
          </Button>
        </div>
      )}
      {failed && !(shown && canBePreviewed(shown)) && <Trouble outcome={failed.outcome} />}
      {saved.length > 0 && (
        <div class="actions class-actions">
          {!editing && (
            <>
              <Button icon="pencil" onClick={() => setEditing(true)}>
                {t("lesson.class.edit")}
              </Button>
              <Button icon="plus" onClick={() => open()}>
                {t("lesson.class.another")}
              </Button>
              <ConfirmButton
                icon="trash"
                action={t("lesson.class.forget")}
                consequence={t("lesson.class.forget_text")}
                onConfirm={forget}
              />
            </>
          )}
          {editing &&
            others.map((pupils) => (
              <Button key={textOf(namesOf(pupils))} icon="people" onClick={() => open(pupils)}>
                {t("lesson.class.saved", {
                  names: listOf(namesOf(pupils.slice(0, NAMES_IN_TITLE)), "narrow"),
                  count: pupils.length,
                })}
              </Button>
            ))}
        </div>
      )}
      {names.length > 0 && <Attendance {...register} />}
    </>
  );
}
