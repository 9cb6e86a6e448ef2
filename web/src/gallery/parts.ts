export { collectionOf } from "./collection";
export { Gallery } from "./Gallery";
export { Highlights } from "./Highlights";
