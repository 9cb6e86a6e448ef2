import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../../../i18n";
import { Button } from "../../../ui";
import { useCanvas } from "../ink/useCanvas";
import { drawHead, HEAD_RADIUS } from "./face";
import { FACES, flipPose, restingPose } from "./pose";
import type { Puppeteer } from "./puppeteer";

/** The head's width with its nose and outline. */
const PORTRAIT_UNITS = HEAD_RADIUS * 2.4;

function Portrait({ face }: { face: number }): JSX.Element {
  const canvas = useCanvas(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const { width, height } = context.canvas;
    context.setTransform(width / PORTRAIT_UNITS, 0, 0, width / PORTRAIT_UNITS, width * 0.46, height / 2);
    drawHead(context, face);
  });
  return <canvas class="act-portrait" ref={canvas} />;
}

export function PuppetTools({ puppeteer }: { puppeteer: Puppeteer }): JSX.Element {
  const chosen = useComputed(() => puppeteer.pose.value.face).value;
  return (
    <fieldset class="act-tools" aria-label={t("activity.puppet.tools")}>
      {FACES.map((name, face) => (
        <Button
          key={name}
          class="act-tool"
          label={t(`activity.puppet.face.${name}`)}
          aria-pressed={face === chosen}
          onClick={() => puppeteer.set({ ...puppeteer.pose.value, face })}
        >
          <Portrait face={face} />
        </Button>
      ))}
      <Button class="act-tool-wide" icon="swap" onClick={() => puppeteer.set(flipPose(puppeteer.pose.value))}>
        {t("activity.puppet.flip")}
      </Button>
      <Button
        class="act-tool-wide"
        icon="up"
        onClick={() => puppeteer.set({ ...restingPose(), face: chosen })}
      >
        {t("activity.puppet.stand")}
      </Button>
    </fieldset>
  );
}
