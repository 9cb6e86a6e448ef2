import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../../i18n";
import { add, type Point, pointerOnSurface, subtract } from "../ink/geometry";
import { LivePaper } from "../ink/LivePaper";
import { clearedContext } from "../ink/painter";
import { useCanvas, useFrame } from "../ink/useCanvas";
import { drawFigure } from "./figure";
import type { Puppeteer } from "./puppeteer";
import { GRIPS, type Grip, gripAt, gripPoint, pull } from "./rig";

/** A finger on a grip. `offset` keeps the grip from jumping under the finger. */
interface Hold {
  grip: Grip;
  offset: Point;
  target: Point;
}

function drawRing(context: CanvasRenderingContext2D, at: Point, radius: number, active: boolean): void {
  context.beginPath();
  context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  context.setLineDash(active ? [] : [50, 44]);
  context.lineWidth = active ? 40 : 20;
  context.strokeStyle = active ? "#1f6fd6" : "#1f6fd699";
  context.stroke();
  context.setLineDash([]);
}

/** The puppet for the one who acts: each finger holds a grip, or the space bar picks one for the arrow keys. */
export function PuppetStage({ puppeteer }: { puppeteer: Puppeteer }): JSX.Element {
  const holds = useMemo(() => new Map<number, Hold>(), []);
  const keyGrip = useSignal<Grip>("nearHand");
  const held = (): Grip[] => [...holds.values()].map((hold) => hold.grip);

  function paint(): boolean {
    const context = canvas.current && clearedContext(canvas.current);
    if (!context) return false;
    const pose = puppeteer.pose.peek();
    const active = canvas.current?.parentElement?.matches(":focus-visible") ? [keyGrip.peek()] : held();
    drawFigure(context, pose);
    for (const grip of GRIPS) {
      drawRing(context, gripPoint(pose, grip), grip === "head" ? 450 : 230, active.includes(grip));
    }
    return false;
  }

  const requestPaint = useFrame(paint);
  const canvas = useCanvas(paint);
  useLayoutEffect(() => puppeteer.pose.subscribe(requestPaint), [puppeteer]);

  const fingerOf = (event: PointerEvent): Point =>
    pointerOnSurface(event, (event.currentTarget as HTMLElement).getBoundingClientRect());

  function onPointerDown(event: PointerEvent): void {
    const finger = fingerOf(event);
    const grip = gripAt(puppeteer.pose.value, finger, held());
    if (!grip) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    const target = gripPoint(puppeteer.pose.value, grip);
    holds.set(event.pointerId, { grip, target, offset: subtract(target, finger) });
    requestPaint();
  }

  function onPointerMove(event: PointerEvent): void {
    const hold = holds.get(event.pointerId);
    if (!hold) return;
    hold.target = add(fingerOf(event), hold.offset);
    const targets = Object.fromEntries([...holds.values()].map(({ grip, target }) => [grip, target]));
    puppeteer.set(pull(puppeteer.pose.value, targets));
  }

  function onPointerEnd(event: PointerEvent): void {
    holds.delete(event.pointerId);
    requestPaint();
  }

  function moveGrip(shift: Point): void {
    const [pose, grip] = [puppeteer.pose.value, keyGrip.value];
    puppeteer.set(pull(pose, { [grip]: add(gripPoint(pose, grip), shift) }));
  }

  function pickNextGrip(): void {
    keyGrip.value = GRIPS[GRIPS.indexOf(keyGrip.value) + 1] ?? GRIPS[0];
    requestPaint();
  }

  return (
    <LivePaper
      class="act-puppet"
      label={t("activity.puppet.surface")}
      keyHint={t("activity.puppet.keys", { part: t(`activity.puppet.grip.${keyGrip.value}`) })}
      {...{ onPointerDown, onPointerMove, onPointerEnd }}
      onArrow={moveGrip}
      onPress={pickNextGrip}
      onFocusChange={requestPaint}
    >
      <canvas ref={canvas} />
    </LivePaper>
  );
}
