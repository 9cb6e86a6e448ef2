import type { GameModule } from "../game";
import { Guide } from "./help/Guide";
import { Rules } from "./help/Rules";
import { Settings } from "./Settings";
import { Standings } from "./Standings";
import "./styles/activity.css";

export const activity: GameModule = {
  name: "activity",
  Settings,
  loadPlay: async () => (await import("./play/Play")).Play,
  Guide,
  Rules,
  Standings,
};
