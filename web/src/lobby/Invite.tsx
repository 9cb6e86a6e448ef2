import { type SessionProps, transport } from "../connection";
import { t } from "../i18n";
import { TvWindow } from "../pocket/TvWindow";
import { Button, Icon, lazy } from "../ui";
import { copyLink } from "../ui/copy";
import { shownAddress, useAddresses } from "./addresses";

const NetworkHelp = lazy(async () => (await import("./NetworkHelp")).NetworkHelp);

/** A server in a container knows no better address than the one that this page was opened with. */
const ONLY_THIS_COMPUTER = /^https?:\/\/localhost[:/]/;

/** As short as it can be typed. A line may break before a slash, but not inside the code. */
function Address({ url = "" }: { url?: string }) {
  const pieces = url.replace(/^http:\/\//, "").split(/\b(?=\/)/);
  return (
    <span class="invite-url">
      {pieces.map((piece) => (
        <>
          {piece}
          <wbr />
        </>
      ))}
    </span>
  );
}

/** The ways into a room: QR code, code and link, and the address for a TV. */
function WaysIn({ session }: SessionProps) {
  const addresses = useAddresses(session);
  const { code } = session;
  const lacksNetwork = addresses?.own_addresses?.length === 0;
  return (
    <div class="invite">
      {ONLY_THIS_COMPUTER.test(addresses?.url ?? "") ? (
        <p class="hint">{t("lobby.only_here")}</p>
      ) : (
        !lacksNetwork && (
          <img class="invite-qr" src={transport.qrImage(code, shownAddress(addresses))} alt={t("lobby.qr")} />
        )
      )}
      <div class="invite-words">
        <p class="hint">{t("lobby.code")}</p>
        <p class="invite-code">
          {[...code].map((letter, index) => (
            <span key={index}>{letter}</span>
          ))}
        </p>
        {!session.tv && (
          <Button icon="copy" disabled={!addresses} onClick={() => addresses && copyLink(addresses.url)}>
            {t("lobby.copy")}
          </Button>
        )}
      </div>
      {!lacksNetwork && <Address url={addresses?.url} />}
      {addresses?.own_addresses && <NetworkHelp session={session} addresses={addresses} />}
      {!session.tv && (
        <a class="invite-tv" href={`r/${code}/tv`} target="_blank" rel="noopener">
          <Icon name="tv" />
          <span>
            {t("lobby.on_tv")} <Address url={addresses?.tv_url} />
          </span>
        </a>
      )}
    </div>
  );
}

export const Invite = POCKET ? TvWindow : WaysIn;

export function InviteCard({ session }: SessionProps) {
  return (
    <section class="card stack lobby-invite" aria-labelledby="invite">
      <h2 id="invite">{t(session.tv ? "lobby.scan" : "lobby.invite")}</h2>
      <Invite session={session} />
    </section>
  );
}
