import "./styles/leglos.css";

export { featOf } from "./feat";
export { Settings } from "./lobby/Settings";
export { Standings } from "./tally/ScoreTrack";
