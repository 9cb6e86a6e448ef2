import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Button, Dialog } from "../ui";

export function PracticeButton({ Practice }: { Practice: ComponentType }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="pencil" onClick={() => setOpen(true)}>
        {t("help.try")}
      </Button>
      {isOpen && (
        <Dialog wide title={t("help.try")} onClose={() => setOpen(false)}>
          <Practice />
        </Dialog>
      )}
    </>
  );
}
