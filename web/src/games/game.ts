import type { ComponentType } from "preact";
import type { GameName } from "../connection/protocol";
import type { Session } from "../connection/session";

export interface SessionProps {
  session: Session;
}

/** All that the lobby and the room's frame know of a game. */
export interface GameModule {
  name: GameName;
  /** The house rules, on a cream card in the lobby. Only the host sees them. */
  Settings: ComponentType<SessionProps>;
  /** What fills the screen below the top bar until the game is over, for player, spectator and TV. */
  loadPlay(): Promise<ComponentType<SessionProps>>;
  /** The 30-second picture guide, inside a dialog. */
  Guide: ComponentType;
  /** The full rules, inside a dialog that scrolls. Its headings start at h3. */
  Rules: ComponentType;
  /** Something to try while waiting in the lobby, inside a dialog. */
  Waiting?: ComponentType<SessionProps>;
  /** The final scores, on a cream card in the ending. */
  Standings: ComponentType<SessionProps>;
}
