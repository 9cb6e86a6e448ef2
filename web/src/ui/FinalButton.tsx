import { Button, type ButtonProps } from "./Button";
import { useBusy } from "./busy";
import { classes } from "./classes";
import { LATE_TAP_MS, useSettled } from "./settled";

interface FinalButtonProps extends Omit<ButtonProps, "onClick" | "disabled" | "style"> {
  onPress(): Promise<unknown>;
}

/**
 * A step that can't be taken back: it closes a result, starts a timer or spends a card. Wherever it appears, a finger
 * may just have been busy, so it fades in and takes no tap until then. A new `key` starts that again.
 */
export function FinalButton({ onPress, class: extra, ...rest }: FinalButtonProps) {
  const settled = useSettled(undefined, LATE_TAP_MS);
  const [, run] = useBusy();
  return (
    <Button
      {...rest}
      class={classes("button-final", extra)}
      style={{ "--wait": `${LATE_TAP_MS}ms` }}
      disabled={!settled}
      onClick={() => run(onPress)}
    />
  );
}
