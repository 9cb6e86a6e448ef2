import "./share.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { download } from "../../browser/download";
import { t } from "../../i18n";
import { Button, Dialog, Hourglass } from "../../ui";

/** There is none over plain HTTP. */
const hasShareSheet = (file: File): boolean => Boolean(navigator.canShare?.({ files: [file] }));

function handOver(file: File): void {
  // The sheet is refused if the file took too long to make, or is closed. The button is there for another try.
  if (hasShareSheet(file)) navigator.share({ files: [file] }).catch(() => undefined);
  else download(file, file.name);
}

interface Made {
  file: File;
  url: string;
}

export interface ShareJob {
  title: string;
  make(): Promise<File>;
}

/** Makes a file on this device, shows it, and hands it to the share sheet or else to the downloads. */
export function ShareDialog({ job, onClose }: { job: ShareJob; onClose(): void }): JSX.Element {
  const [made, setMade] = useState<Made | "failed" | null>(null);
  useEffect(() => {
    let isOpen = true;
    let url = "";
    function show(file: File): void {
      if (!isOpen) return;
      url = URL.createObjectURL(file);
      setMade({ file, url });
      handOver(file);
    }
    job.make().then(show, () => setMade("failed"));
    return () => {
      isOpen = false;
      URL.revokeObjectURL(url);
    };
  }, [job]);

  const ready = made === "failed" ? null : made;
  const shares = ready && hasShareSheet(ready.file);
  const status = ready ? (shares ? "ready" : "saved") : ((made as "failed" | null) ?? "making");
  return (
    <Dialog stack title={job.title} onClose={onClose}>
      <div class="share-preview">
        {ready ? <img src={ready.url} alt={job.title} /> : <Hourglass share={0.5} running={!made} />}
      </div>
      <p role="status">{t(`party.share.${status}`)}</p>
      {ready && (
        <div class="actions">
          {shares && (
            <Button variant="primary" icon="send" onClick={() => handOver(ready.file)}>
              {t("party.share")}
            </Button>
          )}
          <Button icon="download" onClick={() => download(ready.file, ready.file.name)}>
            {t("party.share.download")}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
