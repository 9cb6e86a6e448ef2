import type { GameModule } from "../game";
import { Guide } from "./help/Guide";
import { Rules } from "./help/Rules";
import { Play } from "./play/Play";
import { Settings } from "./Settings";
import { Standings } from "./Standings";
import "./styles/activity.css";

export const activity: GameModule = { name: "activity", Settings, Play, Guide, Rules, Standings };
