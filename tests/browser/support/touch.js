// Fingers and a mouse on either game's surface. Points are in its units, 4000 × 3000.
import { expect } from "@playwright/test";

const SURFACE = ".wood-table, .act-paper";
const STEPS = 6;
const STEP_MS = 16;

async function onScreen(page, surface) {
  const box = await page.locator(surface).boundingBox();
  return ([x, y]) => ({ x: box.x + (x * box.width) / 4000, y: box.y + (y * box.height) / 3000 });
}

/** A page's touch screen. Its events carry their own times, so a busy machine can't turn a tap into a rest. */
class Glass {
  static known = new WeakMap();

  static async of(page) {
    if (!Glass.known.has(page)) Glass.known.set(page, new Glass(await page.context().newCDPSession(page)));
    return Glass.known.get(page);
  }

  constructor(devtools) {
    Object.assign(this, { devtools, time_ms: Date.now(), down: new Map(), fingers: 0 });
  }

  send(type, id, place) {
    this.time_ms += STEP_MS;
    const point = { id, ...(place ?? this.down.get(id)) };
    if (place) this.down.set(id, point);
    else this.down.delete(id);
    return this.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: place ? [...this.down.values()] : [point],
      timestamp: this.time_ms / 1000,
    });
  }
}

/** One finger. Several can be down on a page at once. */
export class Finger {
  static async on(page, surface = SURFACE) {
    return new Finger(page, await Glass.of(page), await onScreen(page, surface));
  }

  constructor(page, glass, toScreen) {
    Object.assign(this, { page, glass, toScreen, id: glass.fingers++ % 10 });
  }

  land(point) {
    return this.landOnScreen(this.toScreen(point));
  }

  /** Waits until the element can take a touch. */
  async landOn(element) {
    await expect(element).toBeEnabled();
    await expect(element).not.toHaveAttribute("data-settled", "false");
    await expect(this.page.locator(".tap-shield")).toHaveCount(0);
    const { x, y, width, height } = await element.boundingBox();
    await this.landOnScreen({ x: x + width / 2, y: y + height / 2 });
  }

  landOnScreen(place) {
    while (this.glass.down.has(this.id)) this.id = (this.id + 1) % 10;
    this.place = place;
    this.glass.time_ms = Math.max(this.glass.time_ms, Date.now());
    return this.glass.send("touchStart", this.id, place);
  }

  rest(duration_ms) {
    this.glass.time_ms += duration_ms;
  }

  slideTo(point, steps) {
    return this.slideOnScreen(this.toScreen(point), steps);
  }

  async slideOnScreen(to, steps = STEPS) {
    const from = this.place;
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      this.place = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      await this.glass.send("touchMove", this.id, this.place);
    }
  }

  slideBy(x, y) {
    return this.slideOnScreen({ x: this.place.x + x, y: this.place.y + y }, 2);
  }

  /** It stops before it lifts: after a fling, the browser would swallow the next tap. */
  lift(after_ms = 200) {
    this.rest(after_ms);
    return this.glass.send("touchEnd", this.id);
  }

  async swipe(from, to, steps) {
    await this.land(from);
    await this.slideTo(to, steps);
    await this.lift();
  }

  /** A tap of its own, and not the second of a double tap. */
  async tap(point) {
    this.rest(600);
    await this.land(point);
    await this.lift();
  }

  async tapOn(element) {
    await this.landOn(element);
    await this.lift(60);
  }

  /** Lands on the last place again, a little beside it, once the page has had time to answer the first tap. */
  async tapAgain() {
    await this.page.waitForTimeout(100);
    await this.landOnScreen({ x: this.place.x + 4, y: this.place.y - 3 });
    await this.lift(60);
  }

  async doubleTap(element) {
    await this.tapOn(element);
    await this.tapAgain();
  }
}

export async function mouseSwipe(page, from, to, surface = SURFACE) {
  const [start, end] = [from, to].map(await onScreen(page, surface));
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: STEPS });
  await page.mouse.up();
}
