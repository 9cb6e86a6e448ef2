import "./pocket.css";
import { coreModule } from "./module";
import { keepOffline } from "./updates";

/** None of this holds up the first screen, and whatever fails is tried again when it is needed. */
export function startPocket(): void {
  // The rest of the site waits for the core, so as not to share the line with it.
  coreModule()
    .then(keepOffline)
    .catch(() => {});
}
