// Fingers and a mouse on either game's surface. Points are in its units, 4000 × 3000.
const SURFACE = ".leglos-table, .act-paper";
const STEPS = 6;
const STEP_MS = 16;

async function onScreen(page, surface) {
  const box = await page.locator(surface).boundingBox();
  return ([x, y]) => ({ x: box.x + (x * box.width) / 4000, y: box.y + (y * box.height) / 3000 });
}

/** One finger. Its events carry their own times, so a busy machine can't turn a swipe into a long press. */
export class Finger {
  static async on(page, surface = SURFACE) {
    return new Finger(await page.context().newCDPSession(page), await onScreen(page, surface));
  }

  constructor(devtools, toScreen) {
    Object.assign(this, { devtools, toScreen, time_ms: Date.now() });
  }

  send(type, touchPoints) {
    this.time_ms += STEP_MS;
    return this.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints,
      timestamp: this.time_ms / 1000,
    });
  }

  land(point) {
    return this.landOnScreen(this.toScreen(point));
  }

  async landOn(element) {
    const { x, y, width, height } = await element.boundingBox();
    await this.landOnScreen({ x: x + width / 2, y: y + height / 2 });
  }

  landOnScreen(place) {
    this.place = place;
    return this.send("touchStart", [place]);
  }

  rest(duration_ms) {
    this.time_ms += duration_ms;
  }

  async slideTo(point) {
    const from = this.place;
    const to = this.toScreen(point);
    for (let step = 1; step <= STEPS; step++) {
      const share = step / STEPS;
      this.place = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      await this.send("touchMove", [this.place]);
    }
  }

  /** It stops before it lifts: after a fling, the browser would swallow the next tap. */
  lift() {
    this.rest(200);
    return this.send("touchEnd", []);
  }

  async swipe(from, to) {
    await this.land(from);
    await this.slideTo(to);
    await this.lift();
  }

  async tap(point) {
    await this.land(point);
    await this.lift();
  }
}

export async function mouseSwipe(page, from, to, surface = SURFACE) {
  const [start, end] = [from, to].map(await onScreen(page, surface));
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: STEPS });
  await page.mouse.up();
}
