import "./cheers.css";

export { CheerChoices, CheerTray } from "./Choices";
export { Floats } from "./Floats";
