import { TileFace } from "../board/TileFace";
import { WoodPicture } from "../wood/WoodPicture";
import { SAILBOAT } from "./samples";

export function Cover() {
  return (
    <div class="leglos-cover">
      <WoodPicture pieces={SAILBOAT} />
      {["house", "sailboat", "rocket"].map((picture) => (
        <span key={picture} class="leglos-tile">
          <TileFace picture={picture} />
        </span>
      ))}
    </div>
  );
}
