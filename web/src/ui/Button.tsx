import type { ButtonHTMLAttributes } from "preact";
import { classes } from "./classes";
import { Icon, type IconName } from "./Icon";

export interface ButtonProps
  extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "class" | "size" | "icon"> {
  /** `primary` is a screen's one next action. `ghost` has no face, and takes the colour of the text around it. */
  variant?: "plain" | "primary" | "good" | "danger" | "ghost";
  size?: "normal" | "large";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  class?: string;
}

export function Button({
  variant = "plain",
  size,
  icon,
  label,
  class: extra,
  children,
  ...rest
}: ButtonProps) {
  const look = classes("button", `button-${variant}`, size === "large" && "button-large", extra);
  return (
    <button type="button" class={look} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
