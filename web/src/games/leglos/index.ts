import "./styles/leglos.css";
import type { GameModule } from "../game";
import { Guide } from "./lobby/Guide";
import { Practice } from "./lobby/Practice";
import { Rules } from "./lobby/Rules";
import { Settings } from "./lobby/Settings";
import { Play } from "./Play";
import { Standings } from "./tally/ScoreTrack";

export const leglos: GameModule = {
  name: "leglos",
  Settings,
  Play,
  Guide,
  Rules,
  Waiting: Practice,
  Standings,
};
