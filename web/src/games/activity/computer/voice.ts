import { useEffect } from "preact/hooks";
import { announce, playSound, speak } from "../../../ui";
import { useRise } from "../play/narration";
import { isComputer, type Scene } from "../scene";
import { thoughtOf } from "./thought";

/** Around one table, only one device lends the computers its voice: the performer's, or else the host's. */
function lendsVoice({ room, game, performing, session }: Scene): boolean {
  if (room.options.remote) return !session.tv;
  return isComputer(room, game.performer) ? room.device === room.host_device : performing;
}

/** Says what computers guess and the clues that they type, for a child who reads slowly. */
export function useComputerVoice(scene: Scene): void {
  const { room, game } = scene;
  const thought = thoughtOf(scene);
  useEffect(() => {
    if (!thought || thought.kind === "waiting" || !lendsVoice(scene)) return;
    if (thought.kind === "guess") playSound("hop");
    if (thought.kind === "lost") announce(thought.text);
    speak(thought.text, thought.language);
  }, [thought?.text]);

  const clue = game.clues.at(-1);
  useRise(clue?.index ?? -1, () => {
    if (clue && isComputer(room, game.performer) && lendsVoice(scene)) speak(clue.text, room.language);
  });
}
