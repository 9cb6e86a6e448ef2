import "../wood/styles/wood.css";
import "./styles/leglos.css";

export { Settings } from "./lobby/Settings";
export { Standings } from "./tally/ScoreTrack";
