import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../../i18n";
import { DrawingSurface } from "../ink/DrawingSurface";
import type { Brush } from "../ink/palette";
import { Tools } from "../ink/Tools";
import type { TurnInk } from "../ink/turn";
import { PuppetStage } from "../puppet/PuppetStage";
import { PuppetTools } from "../puppet/PuppetTools";
import { Puppeteer } from "../puppet/puppeteer";
import { type Table, type TableProps, usesSurface } from "../table";
import { Lane } from "../track/Lane";
import { Bar } from "./Bar";
import { Card, Secret } from "./Card";
import { ClueForm } from "./ClueForm";
import { Guesses } from "./Guesses";
import { GuessForm } from "./GuessForm";
import { useNote } from "./Note";
import { useRise } from "./narration";
import { PerformerActions } from "./PerformerActions";
import { ClueStage, RoomStage } from "./RoomStage";
import { SurfaceView } from "./SurfaceView";

interface PerformProps extends TableProps {
  ink: TurnInk;
}

interface ScreenProps extends TableProps {
  stage: JSX.Element;
  /** The performer's controls, above the guesses. */
  tools?: JSX.Element;
}

function showsClues({ game, showsText }: Table): boolean {
  return game.clues.length > 0 && showsText;
}

/** What every role's screen has around its stage. */
function Screen({ table, stage, tools }: ScreenProps): JSX.Element {
  const { game, performing, shared, guessers } = table;
  const [note, showNote] = useNote();
  useRise(game.partly, () => showNote(t("activity.partly_note"), "puzzle-piece"));
  const describing = game.mode === "describe";
  const stageHasTimer = !usesSurface(game) && !(describing && (performing || showsClues(table)));
  return (
    <div class="act-layout" data-stage={usesSurface(game) ? "surface" : "room"}>
      <Bar table={table} timer={!stageHasTimer}>
        {/* A device that is put down lies face up, so its term is covered too. */}
        {performing && !describing && <Secret table={table} covered={shared || !usesSurface(game)} />}
      </Bar>
      <div class="act-stage">
        {stage}
        {note}
      </div>
      <div class="act-panel">
        {tools}
        <Guesses table={table} />
        <Lane game={game} teams={game.teams} />
        {performing && <PerformerActions table={table} />}
        {!performing && guessers.length > 0 && <GuessForm table={table} showNote={showNote} />}
      </div>
    </div>
  );
}

function Drawing({ table, ink }: PerformProps): JSX.Element {
  const [brush, setBrush] = useState<Brush>({ color: 0, width: 1 });
  const tools = <Tools ink={ink} brush={brush} onBrush={setBrush} />;
  return <Screen table={table} stage={<DrawingSurface ink={ink} brush={brush} />} tools={tools} />;
}

function Puppetry({ table, ink }: PerformProps): JSX.Element {
  const puppeteer = useMemo(() => new Puppeteer(ink), [ink]);
  useLayoutEffect(() => puppeteer.connect(), [puppeteer]);
  const tools = <PuppetTools puppeteer={puppeteer} />;
  return <Screen table={table} stage={<PuppetStage puppeteer={puppeteer} />} tools={tools} />;
}

function Describing({ table }: TableProps): JSX.Element {
  const card = (
    <Card table={table}>
      <Secret table={table} covered={table.shared} />
    </Card>
  );
  return <Screen table={table} stage={card} tools={<ClueForm table={table} />} />;
}

/** The screen while the sand runs. */
export function Perform({ table, ink }: PerformProps): JSX.Element {
  const { game, performing } = table;
  if (performing && game.mode === "describe") return <Describing table={table} />;
  if (!usesSurface(game)) {
    const Stage = showsClues(table) ? ClueStage : RoomStage;
    return <Screen table={table} stage={<Stage table={table} />} />;
  }
  if (!performing) return <Screen table={table} stage={<SurfaceView game={game} ink={ink} />} />;
  return game.mode === "draw" ? <Drawing table={table} ink={ink} /> : <Puppetry table={table} ink={ink} />;
}
