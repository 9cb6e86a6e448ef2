import "../wood/styles/wood.css";
import "./styles/builds.css";

export { Standings } from "./Ranking";
export { Settings } from "./Settings";
