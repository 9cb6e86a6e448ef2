export { Ceremony } from "./awards/Ceremony";
export { Evening } from "./awards/Evening";
export { collectionOf } from "./collection";
export { Gallery } from "./Gallery";
