/** What a game supplies so that it teaches itself. The folder help/ shows it. */
import type { ComponentType } from "preact";
import type { TextKey } from "#generated";
import type { Session } from "../connection";

export interface GuideStep {
  /** It fills a 4:3 box, in which `cqw` measures. Its animations play once, within four seconds. */
  Scene: ComponentType;
  text: TextKey;
}

/** A line of up to about 45 letters. A device shows it once. */
export interface Tip {
  text: TextKey;
  /** From web/emoji.txt. */
  picture: string;
}

export interface GameHelp {
  /** One turn, in four pictures. The TV's lobby plays them one after the other. */
  guide: GuideStep[];
  /** The full rules, inside a dialog that scrolls. Its headings start at h3. */
  Rules: ComponentType;
  /** Something to try alone, inside a dialog. */
  Practice?: ComponentType;
  /** Whether the game waits for a person before its timer runs, so that the guide may cover the screen. */
  isWaiting(session: Session): boolean;
  /** The tips that suit this device right now, the most urgent first. */
  tips(session: Session): (Tip | false)[];
}
