import type { GameModule } from "../game";
import { Cover } from "./help/Cover";
import { Guide } from "./help/Guide";
import { Rules } from "./help/Rules";
import { Play } from "./play/Play";
import { Settings } from "./Settings";
import { Standings } from "./Standings";
import "./styles/activity.css";

export const activity: GameModule = { name: "activity", Cover, Settings, Play, Guide, Rules, Standings };
