import type { JSX } from "preact";
import { t } from "../../../i18n";
import { Button, FitText, Icon } from "../../../ui";
import { type Brush, COLORS, ERASER, WIDTHS } from "./palette";
import { applyTool } from "./pen";
import type { TurnInk } from "./turn";

interface ToolsProps {
  ink: TurnInk;
  brush: Brush;
  onBrush(brush: Brush): void;
}

export function Tools({ ink, brush, onBrush }: ToolsProps): JSX.Element {
  return (
    <fieldset class="act-tools" aria-label={t("activity.ink.tools")}>
      {COLORS.map(({ name, css }, color) => (
        <Button
          key={name}
          class="act-tool act-pen"
          label={t(`activity.ink.${name}`)}
          aria-pressed={brush.color === color}
          onClick={() => onBrush({ ...brush, color })}
        >
          {color === ERASER ? (
            <Icon name="eraser" />
          ) : (
            <>
              <span class="act-swatch" style={{ background: css }} />
              {/* Red, green and brown look alike without red-green sight. */}
              <FitText class="act-pen-name">{t(`activity.ink.${name}`)}</FitText>
            </>
          )}
        </Button>
      ))}
      {WIDTHS.map(({ name }, width) => (
        <Button
          key={name}
          class="act-tool"
          label={t(`activity.ink.${name}`)}
          aria-pressed={brush.width === width}
          onClick={() => onBrush({ ...brush, width })}
        >
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M4 17q4-13 8-5t8-5" stroke-width={1.4 * 2.2 ** width} />
          </svg>
        </Button>
      ))}
      {(["undo", "clear"] as const).map((tool) => (
        <Button
          key={tool}
          class="act-tool"
          icon={tool === "undo" ? "undo" : "trash"}
          label={t(`activity.ink.${tool}`)}
          data-repeats={tool === "undo" || undefined}
          onClick={() => applyTool(ink, tool)}
        />
      ))}
    </fieldset>
  );
}
