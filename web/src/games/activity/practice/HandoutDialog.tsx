import "./practice.css";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { download } from "../../../browser/download";
import { recall, remember } from "../../../browser/storage";
import { type Session, type SessionProps, transport } from "../../../connection";
import { t } from "../../../i18n";
import { addressOf } from "../../../navigation";
import { Button, Dialog, Icon } from "../../../ui";
import { copyLink } from "../../../ui/copy";
import { linkOfList, MAX_LINK_LENGTH, type PracticeList, textOfList } from "./handout";
import { MAX_QR_LENGTH, QrCode } from "./QrCode";

const PUBLIC_SITE = "practice-site";
const PRIVATE_HOST =
  /^([^.]*|.*\.(local|lan|internal)|(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))\.[\d.]+)$/;

/** `null` unless it is a web address. */
function siteOf(address: string): URL | null {
  try {
    const url = new URL(address.includes("://") ? address : `https://${address}`);
    return url.protocol.startsWith("http") ? new URL(url.pathname, url.origin) : null;
  } catch {
    return null;
  }
}

/** A server knows an address that phones can reach, even when this page was opened as localhost. */
function useOwnSite({ code }: Session): URL | null {
  const [address, setAddress] = useState(POCKET ? location.href : document.baseURI);
  useEffect(() => {
    if (!POCKET) void transport.invite(code).then((reply) => reply.ok && setAddress(reply.body.url));
  }, []);
  return siteOf(address.replace(`r/${code}`, ""));
}

function Ways({ site, list }: { site: URL | null; list: PracticeList }): JSX.Element {
  const link = useMemo(() => (site ? linkOfList(site.href, list) : ""), [site?.href]);
  const hasCode = link !== "" && link.length <= MAX_QR_LENGTH;
  const hasLink = link !== "" && link.length <= MAX_LINK_LENGTH;
  const file = (): Blob => new Blob([textOfList(list)], { type: "text/plain" });
  return (
    <>
      {hasCode && <QrCode link={link} />}
      {hasLink && !hasCode && <p>{t("practice.too_long_for_code")}</p>}
      {site && !hasLink && <p>{t("practice.too_long_for_link", { address: `${site.href}#/practice` })}</p>}
      <div class="actions">
        {hasCode && (
          <a
            class="button"
            href={addressOf(`practice#${new URLSearchParams({ code: link })}`)}
            target="_blank"
            rel="noopener"
          >
            <Icon name="tv" />
            {t("practice.show_code")}
          </a>
        )}
        {hasLink && (
          <Button icon="copy" onClick={() => copyLink(link)}>
            {t("lobby.copy")}
          </Button>
        )}
        <Button icon="download" onClick={() => download(file(), `${list.name}.sandglass.txt`)}>
          {t("terms.save_file")}
        </Button>
      </div>
    </>
  );
}

type HandoutProps = SessionProps & Omit<PracticeList, "language"> & { onClose(): void };

/** The code, link and file with which pupils take a list home. */
export function HandoutDialog({ session, name, terms, onClose }: HandoutProps): JSX.Element {
  const own = useOwnSite(session);
  const [typed, setTyped] = useState(recall<string>(PUBLIC_SITE) ?? "");
  const isPrivate = !own || PRIVATE_HOST.test(own.hostname);

  function type(address: string): void {
    setTyped(address);
    remember(PUBLIC_SITE, address || null);
  }

  return (
    <Dialog tall stack title={t("practice.title")} onClose={onClose}>
      <p>{t("practice.about")}</p>
      {isPrivate && (
        <label class="terms-field terms-doubt">
          {t("practice.private_site")}
          <input
            class="input"
            type="url"
            dir="ltr"
            placeholder="https://"
            value={typed}
            onInput={(event) => type(event.currentTarget.value.trim())}
          />
        </label>
      )}
      <Ways
        site={(isPrivate && siteOf(typed)) || own}
        list={{ name, language: session.room.value.language, terms }}
      />
    </Dialog>
  );
}
