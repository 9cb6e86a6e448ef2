import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, type IconName, useBusy } from "../../ui";

const SETTLE_MS = 600;

interface OnwardButtonProps {
  icon: IconName;
  onPress(): Promise<unknown>;
  children: ComponentChildren;
}

/** A screen's next step. It waits a moment, since a tap that was meant for the last screen may land on it. */
export function OnwardButton({ icon, onPress, children }: OnwardButtonProps) {
  const [settled, setSettled] = useState(false);
  const [, run] = useBusy();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Button variant="primary" size="large" icon={icon} disabled={!settled} onClick={() => run(onPress)}>
      {children}
    </Button>
  );
}
