import { FISH, HOUSE, SAILBOAT, TREE } from "../wood/samples";
import { WoodPicture } from "../wood/WoodPicture";

/** Four felts at once. */
export function Cover() {
  return (
    <span class="builds-cover wood-replay">
      {[HOUSE, SAILBOAT, FISH, TREE].map((pieces, place) => (
        <WoodPicture key={place} pieces={pieces} crop />
      ))}
    </span>
  );
}
