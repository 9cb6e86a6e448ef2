import "./practice.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { MAX_LIST_TEXT_BYTES } from "#generated";
import { languages, t } from "../../../i18n";
import { HomeLink } from "../../../navigation";
import { FileButton } from "../../../tables/FileButton";
import { Button } from "../../../ui";
import { listOfLink, listOfText, type PracticeList } from "./handout";
import { ListPage } from "./ListPage";
import { keepPracticeList, practiceLists } from "./practice-lists";
import { MAX_QR_LENGTH, QrCode } from "./QrCode";

type Trouble = "link" | "file" | "language";

const fieldOfAddress = (name: string): string | null => new URLSearchParams(location.hash.slice(1)).get(name);

interface ShelfProps {
  trouble: Trouble | null;
  onPick(list: PracticeList): void;
  onFile(file: File): void;
}

function Shelf({ trouble, onPick, onFile }: ShelfProps): JSX.Element {
  const lists = practiceLists();
  return (
    <main class="practice-page">
      <div class="practice-line">
        <HomeLink />
      </div>
      <div class="card stack">
        <h1>{t("practice.title")}</h1>
        {trouble && (
          <p class="problem" role="alert">
            {t(`practice.trouble.${trouble}`)}
          </p>
        )}
        {lists.length === 0 && !trouble && <p>{t("practice.none")}</p>}
        {lists.map((list, place) => (
          <Button key={place} icon="play" onClick={() => onPick(list)}>
            <bdi>{list.name}</bdi> <span class="hint">{t("terms.count", { count: list.terms.length })}</span>
          </Button>
        ))}
        <FileButton label={t("terms.pick_file")} onFile={onFile} />
      </div>
    </main>
  );
}

/** Opens the list that its address carries, or offers those that this browser has been given. */
function Lists(): JSX.Element | null {
  const [shown, setShown] = useState<PracticeList | Trouble | null>();

  function open(list: PracticeList | null, source: Trouble): void {
    const isKnown = languages.some(({ code }) => code === list?.language);
    if (list && isKnown) keepPracticeList(list);
    setShown(list && isKnown ? list : list ? "language" : source);
  }

  function followAddress(): void {
    const field = fieldOfAddress("list");
    if (field === null) setShown(null);
    else open(listOfLink(field), "link");
  }

  async function openFile(file: File): Promise<void> {
    const text = file.size > MAX_LIST_TEXT_BYTES ? "" : await file.text().catch(() => "");
    open(listOfText(text), "file");
  }

  useEffect(() => {
    followAddress();
    addEventListener("hashchange", followAddress);
    return () => removeEventListener("hashchange", followAddress);
  }, []);

  if (shown === undefined) return null;
  if (shown === null || typeof shown === "string")
    return <Shelf trouble={shown} onPick={setShown} onFile={openFile} />;
  return <ListPage key={JSON.stringify(shown)} list={shown} onLeave={() => setShown(null)} />;
}

export function PracticePage(): JSX.Element {
  const code = fieldOfAddress("code");
  if (!code || code.length > MAX_QR_LENGTH) return <Lists />;
  return (
    <main class="practice-projected">
      <QrCode link={code} />
      <h1>{t("practice.scan")}</h1>
    </main>
  );
}
