import "./styles/leglos.css";
import type { GameModule } from "../game";
import { Cover } from "./lobby/Cover";
import { Guide } from "./lobby/Guide";
import { Practice } from "./lobby/Practice";
import { Rules } from "./lobby/Rules";
import { Settings } from "./lobby/Settings";
import { Play } from "./Play";
import { Standings } from "./tally/ScoreTrack";

export const leglos: GameModule = {
  name: "leglos",
  Cover,
  Settings,
  Play,
  Guide,
  Rules,
  Waiting: Practice,
  Standings,
};
