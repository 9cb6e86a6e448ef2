import "./call.css";

export { CallButton } from "./CallButton";
export { Call } from "./call";
export { CallStrip, FeaturedVideo } from "./Faces";
