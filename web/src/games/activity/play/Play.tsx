import type { JSX } from "preact";
import type { SessionProps } from "../../game";
import { useTurnInk } from "../ink/useTurnInk";
import { type TableProps, tableOf } from "../table";
import { Track } from "../track/Track";
import { Bar } from "./Bar";
import { useNarration } from "./narration";
import { Perform } from "./Perform";
import { ReadyPanel } from "./ReadyPanel";
import { ResultPanel } from "./ResultPanel";
import { useKeyboardFit } from "./useKeyboardFit";

function Turn({ table }: TableProps): JSX.Element {
  const { game } = table;
  const ink = useTurnInk(table);
  useNarration(table);
  if (game.phase === "perform")
    return <Perform key={`${game.prompt} ${table.performing}`} table={table} ink={ink} />;
  return (
    <div class="act-layout" data-stage="track">
      <Bar table={table} />
      <div class="act-stage">
        <Track game={game} />
      </div>
      {game.result ? (
        <ResultPanel key={game.prompt} table={table} result={game.result} ink={ink} />
      ) : (
        <ReadyPanel key={game.prompt} table={table} />
      )}
    </div>
  );
}

export function Play({ session }: SessionProps): JSX.Element | null {
  const table = tableOf(session);
  const aboveKeyboard = useKeyboardFit();
  if (!table || table.game.phase === "over") return null;
  const { phase, prompt } = table.game;
  return (
    <div class="act" style={aboveKeyboard} data-phase={phase} data-prompt={prompt} data-tv={session.tv}>
      <Turn table={table} />
    </div>
  );
}
