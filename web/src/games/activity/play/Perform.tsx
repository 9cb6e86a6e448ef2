import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../../i18n";
import { seatName } from "../../../ui";
import { Bubble } from "../computer/Bubble";
import { GiveUpGuessing } from "../computer/GiveUpGuessing";
import { thoughtOf } from "../computer/thought";
import { Guesses } from "../guesses/Guesses";
import { DrawingSurface } from "../ink/DrawingSurface";
import { Tools } from "../ink/Tools";
import type { TurnInk } from "../ink/turn";
import { useBrush } from "../ink/useBrush";
import { PuppetStage } from "../puppet/PuppetStage";
import { PuppetTools } from "../puppet/PuppetTools";
import { Puppeteer } from "../puppet/puppeteer";
import type { Scene, SceneProps } from "../scene";
import { Course } from "../track/Course";
import { Bar } from "./Bar";
import { Card, Secret } from "./Card";
import { useClueForm } from "./ClueForm";
import { GuessForm } from "./GuessForm";
import { LineUp } from "./LineUp";
import { useNote } from "./Note";
import { useRise } from "./narration";
import { PerformerActions } from "./PerformerActions";
import { ClueStage, RoomStage } from "./RoomStage";
import { SurfaceView } from "./SurfaceView";

interface PerformProps extends SceneProps {
  ink: TurnInk;
}

interface ScreenProps extends SceneProps {
  stage: JSX.Element;
  /** The performer's controls, above the guesses. */
  tools?: JSX.Element;
  /** The describer's field. */
  line?: JSX.Element;
}

function showsClues({ game, showsText }: Scene): boolean {
  return game.clues.length > 0 && showsText;
}

/** A tap on a button leaves the focus in the field. If the keyboard came and went, everything would move. */
function keepKeyboard(event: MouseEvent): void {
  if (!(event.target as Element).closest("input, dialog")) event.preventDefault();
}

/** What every role's screen has around its stage. */
function Screen({ scene, stage, tools, line }: ScreenProps): JSX.Element {
  const { session, game, performing, shared } = scene;
  const [note, showNote] = useNote();
  useRise(game.partly, () => showNote(t("activity.partly_note"), "puzzle-piece"));
  // Where people guess too, the computers' guesses are in the list with theirs.
  const thought = scene.callingTeams.length === 0 ? thoughtOf(scene) : null;
  useRise(game.stumped.length, () => {
    const name = seatName(scene.room, game.stumped.at(-1) ?? null);
    if (!thought) showNote(t("activity.lost_note", { name }), "face-with-spiral-eyes");
  });
  const describing = game.mode === "describe";
  const stageHasTimer = !game.surface && !(describing && (performing || showsClues(scene)));
  const stageKind = game.surface ? "surface" : performing && describing ? "card" : "room";
  const guesses = !thought && <Guesses scene={scene} />;
  // With no picture to show, a TV gives its stage to the guesses.
  const stagesGuesses = session.tv && stageKind === "room";
  return (
    <div class="act-layout" data-stage={stageKind} data-thinks={Boolean(thought)}>
      <Bar scene={scene} timer={!stageHasTimer}>
        {/* A device that is put down lies face up, so its term is covered too. */}
        {performing && !describing && <Secret scene={scene} covered={shared || !game.surface} />}
      </Bar>
      {thought && <Bubble scene={scene} thought={thought} />}
      <div class="act-stages">
        <div class="act-stage">
          {stage}
          {note}
        </div>
        {stagesGuesses && guesses}
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus where it is */}
      <div class="act-panel" onMouseDown={keepKeyboard}>
        {tools}
        {!stagesGuesses && guesses}
        {session.tv && <LineUp scene={scene} />}
        <Course game={game} />
        {performing && <PerformerActions scene={scene} />}
        <GiveUpGuessing scene={scene} />
        {line}
        {!performing && (game.may.guess || game.may.whisper) && (
          <GuessForm scene={scene} showNote={showNote} />
        )}
      </div>
    </div>
  );
}

function Drawing({ scene, ink }: PerformProps): JSX.Element {
  const [brush, setBrush] = useBrush(`${scene.room.code} ${scene.game.prompt}`);
  const tools = <Tools ink={ink} brush={brush} onBrush={setBrush} />;
  return <Screen scene={scene} stage={<DrawingSurface ink={ink} brush={brush} />} tools={tools} />;
}

function Puppetry({ scene, ink }: PerformProps): JSX.Element {
  const puppeteer = useMemo(() => new Puppeteer(ink), [ink]);
  useLayoutEffect(() => puppeteer.connect(), [puppeteer]);
  const tools = <PuppetTools puppeteer={puppeteer} />;
  return <Screen scene={scene} stage={<PuppetStage puppeteer={puppeteer} />} tools={tools} />;
}

function Describing({ scene }: SceneProps): JSX.Element {
  const card = (
    <Card scene={scene}>
      <Secret scene={scene} covered={scene.shared} />
    </Card>
  );
  const { box, line } = useClueForm(scene);
  return <Screen scene={scene} stage={card} tools={box} line={line} />;
}

/** The screen while the sand runs. */
export function Perform({ scene, ink }: PerformProps): JSX.Element {
  const { game, performing } = scene;
  if (performing && game.mode === "describe") return <Describing scene={scene} />;
  if (!game.surface) {
    const Stage = showsClues(scene) ? ClueStage : RoomStage;
    return <Screen scene={scene} stage={<Stage scene={scene} />} />;
  }
  if (!performing) return <Screen scene={scene} stage={<SurfaceView game={game} ink={ink} />} />;
  return game.mode === "draw" ? <Drawing scene={scene} ink={ink} /> : <Puppetry scene={scene} ink={ink} />;
}
