import "./styles/activity.css";
import "./styles/lesson.css";

export { Offer } from "./house/Offer";
export { SeatCards as SeatSettings } from "./house/SeatCards";
export { PresentationOnTv as Presentation } from "./learning";
export { Settings } from "./Settings";
export { Standings } from "./Standings";
export { TermsCard as LobbyCard } from "./terms/TermsCard";
