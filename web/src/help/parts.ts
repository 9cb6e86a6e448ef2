import "./help.css";

export { FirstHelp } from "./FirstHelp";
export { HelpDialog } from "./HelpDialog";
export { Show } from "./Show";
