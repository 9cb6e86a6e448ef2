/**
 * Tells the finger that works on a surface from a thumb or palm that rests on it. A contact means nothing until it
 * sets off, which makes it a drag, or lifts again quickly, which makes it a tap.
 */
import { distance, type Point, SURFACE } from "./geometry";

/** A longer touch that goes nowhere is a rest. */
const LONGEST_TAP_MS = 600;
/** A resting thumb creeps. A finger that sets off leaves its slop within this time, or goes on for `FAR` slops. */
const SET_OFF_MS = 400;
const FAR = 3;
/** How long a drag must have stood still before another contact can take over: one that went nowhere, or far. */
const PATIENCE_MS = { slip: 200, stroke: 1500 };
/** Wider than any fingertip that browsers report. */
const PALM_PX = 100;

interface Sample extends Point {
  timeMs: number;
}

export interface Drag {
  move(to: Point): void;
  end(): void;
  /** The browser took the touch away, or another finger took over. */
  cancel(wentFar: boolean): void;
}

/** What a contact would do. Points are in the surface's units. */
export interface Intent {
  /** How far it may wobble without setting off. */
  slopPx: number;
  /** `trail` is where it has been. */
  tap?(trail: Point[], timeMs: number): void;
  drag(): Drag;
}

/** Is asked as a contact lands, and must change nothing yet. `pixel` is a pixel's size in units. */
export type Reader = (start: Sample, pixel: number, byFinger: boolean) => Intent | null;

class Contact {
  readonly trail: Sample[];
  readonly slop: number;
  drag: Drag | null = null;
  wentFar = false;
  private lastStep: Sample;

  constructor(
    readonly start: Sample,
    readonly box: DOMRect,
    readonly byFinger: boolean,
    readonly intent: Intent,
  ) {
    this.trail = [start];
    this.lastStep = start;
    this.slop = (intent.slopPx * SURFACE.width) / box.width;
  }

  follow(sample: Sample): void {
    this.wentFar ||= distance(this.start, sample) > FAR * this.slop;
    if (distance(this.lastStep, sample) > this.slop / 2) this.lastStep = sample;
    if (this.drag) this.drag.move(sample);
    else this.trail.push(sample);
  }

  hasSetOff(now: Sample): boolean {
    const earlier = this.trail.filter(({ timeMs }) => timeMs <= now.timeMs - SET_OFF_MS).at(-1);
    return this.wentFar || distance((this.byFinger && earlier) || this.start, now) > this.slop;
  }

  isAtWork(nowMs: number): boolean {
    const patienceMs = this.wentFar ? PATIENCE_MS.stroke : PATIENCE_MS.slip;
    return !this.byFinger || (this.drag !== null && nowMs - this.lastStep.timeMs < patienceMs);
  }

  isBrief(nowMs: number): boolean {
    return !this.byFinger || nowMs - this.start.timeMs <= LONGEST_TAP_MS;
  }
}

function sampleOf(event: PointerEvent, box: DOMRect): Sample {
  return {
    x: ((event.clientX - box.left) / box.width) * SURFACE.width,
    y: ((event.clientY - box.top) / box.height) * SURFACE.height,
    timeMs: event.timeStamp,
  };
}

interface ContactsOptions {
  /** The element whose box is the surface, if that is not the one that is touched. */
  surface?(): Element | null;
  /** Several fingers may drag at once. */
  together?: boolean;
}

export class Contacts {
  /** A contact that is found to be resting is forgotten. */
  private readonly contacts = new Map<number, Contact>();

  /** For the element that is touched. */
  readonly handlers = {
    onPointerDown: (event: PointerEvent) => this.land(event),
    onPointerMove: (event: PointerEvent) => this.slide(event),
    onPointerUp: (event: PointerEvent) => this.lift(event),
    onPointerCancel: (event: PointerEvent) => this.forget(event.pointerId),
    // Unless this is cancelled, an iPad's Scribble takes some of the Pencil's strokes for handwriting.
    onTouchMove: (event: Event) => event.preventDefault(),
    onContextMenu: (event: Event) => event.preventDefault(),
  };

  constructor(
    private readonly read: Reader,
    private readonly options: ContactsOptions = {},
  ) {}

  get isDragging(): boolean {
    return [...this.contacts.values()].some(({ drag }) => drag);
  }

  private land(event: PointerEvent): void {
    const byFinger = event.pointerType === "touch";
    const isPalm = Math.min(event.width, event.height) >= PALM_PX;
    if (event.button !== 0 || isPalm || (byFinger && this.isBusy(event.timeStamp))) return;
    const element = event.currentTarget as Element;
    const box = (this.options.surface?.() ?? element).getBoundingClientRect();
    const start = sampleOf(event, box);
    const intent = this.read(start, SURFACE.width / box.width, byFinger);
    if (!intent) return;
    element.setPointerCapture(event.pointerId);
    this.contacts.set(event.pointerId, new Contact(start, box, byFinger, intent));
  }

  private slide(event: PointerEvent): void {
    const contact = this.contacts.get(event.pointerId);
    if (!contact) return;
    // Plain HTTP has no coalesced events.
    const coalesced = event.getCoalescedEvents?.() ?? [];
    for (const part of coalesced.length ? coalesced : [event]) contact.follow(sampleOf(part, contact.box));
    if (contact.drag || !contact.hasSetOff(sampleOf(event, contact.box))) return;
    if (contact.byFinger && this.isBusy(event.timeStamp)) this.forget(event.pointerId);
    else this.setOff(contact, event.timeStamp);
  }

  private setOff(contact: Contact, nowMs: number): void {
    // A thumb that slid as it landed may be dragging already. A finger that has yet to move gets its chance.
    this.forgetOthers(contact, (other) => other.drag !== null || !other.isBrief(nowMs));
    contact.drag = contact.intent.drag();
    for (const sample of contact.trail) contact.drag.move(sample);
  }

  private lift(event: PointerEvent): void {
    const contact = this.contacts.get(event.pointerId);
    if (!contact) return;
    const { timeStamp: nowMs } = event;
    this.contacts.delete(event.pointerId);
    const isTap = !contact.drag && contact.isBrief(nowMs) && !(contact.byFinger && this.isBusy(nowMs));
    if (!contact.drag && !isTap) return;
    this.forgetOthers(contact, (other) => !isTap || other.drag !== null || !other.isBrief(nowMs));
    if (contact.drag) contact.drag.end();
    else contact.intent.tap?.(contact.trail, nowMs);
  }

  private isBusy(nowMs: number): boolean {
    return !this.options.together && [...this.contacts.values()].some((other) => other.isAtWork(nowMs));
  }

  private forgetOthers(worker: Contact, isResting: (other: Contact) => boolean): void {
    if (this.options.together) return;
    for (const [id, other] of this.contacts) if (other !== worker && isResting(other)) this.forget(id);
  }

  private forget(pointerId: number): void {
    const contact = this.contacts.get(pointerId);
    this.contacts.delete(pointerId);
    contact?.drag?.cancel(contact.wentFar);
  }
}
