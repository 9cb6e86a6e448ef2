import "./styles/leglos.css";
import type { GameModule } from "../game";
import { Guide } from "./lobby/Guide";
import { Practice } from "./lobby/Practice";
import { Rules } from "./lobby/Rules";
import { Settings } from "./lobby/Settings";
import { Standings } from "./tally/ScoreTrack";

export const leglos: GameModule = {
  name: "leglos",
  Settings,
  loadPlay: async () => (await import("./Play")).Play,
  Guide,
  Rules,
  Waiting: Practice,
  Standings,
};
