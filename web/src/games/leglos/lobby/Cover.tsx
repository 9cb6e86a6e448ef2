import { TileFace } from "../../wood/board/TileFace";
import { SAILBOAT } from "../../wood/samples";
import { WoodPicture } from "../../wood/WoodPicture";

export function Cover() {
  return (
    <div class="leglos-cover">
      <WoodPicture pieces={SAILBOAT} />
      {["house", "sailboat", "rocket"].map((picture) => (
        <span key={picture} class="wood-tile">
          <TileFace picture={picture} />
        </span>
      ))}
    </div>
  );
}
