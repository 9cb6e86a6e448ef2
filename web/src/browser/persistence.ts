/**
 * Browsers delete a site's storage when space is short, and Safari after a week without a visit, unless they have
 * promised not to.
 */
import { recall, remember } from "./storage";

export const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
/** Firefox asks the person, who may never answer. */
const PATIENCE_MS = 1000;

/** Missing over plain HTTP. */
const manager = navigator.storage as StorageManager | undefined;

async function ask(isWished: boolean): Promise<boolean> {
  if (!manager || (await manager.persisted())) return Boolean(manager);
  if (!isWished && Date.now() - Number(recall("persistence-asked")) < WEEK_MS) return false;
  remember("persistence-asked", Date.now());
  const silence = new Promise<boolean>((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  return Promise.race([manager.persist(), silence]);
}

let answer: Promise<boolean> | undefined;

/** Whether the browser has promised. It is asked once a week, and whenever the person wishes to keep things. */
export function askToPersist({ isWished = false } = {}): Promise<boolean> {
  if (isWished || !answer) answer = ask(isWished).catch(() => false);
  return answer;
}

/** Whether nine tenths of the space that the browser allows are taken. */
export async function isSpaceShort(): Promise<boolean> {
  const { usage = 0, quota = 1 } = (await manager?.estimate?.().catch(() => null)) ?? {};
  return usage > 0.9 * quota;
}
