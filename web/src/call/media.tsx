import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../i18n";
import { classes, toast } from "../ui";

/** A browser may hold sound back until the next tap. */
function usePlayer<Player extends HTMLMediaElement>(track: MediaStreamTrack): RefObject<Player | null> {
  const element = useRef<Player>(null);
  useLayoutEffect(() => {
    const player = element.current as Player;
    const shown = new AbortController();
    function play(): void {
      player.play().catch((error: Error) => {
        if (error.name !== "NotAllowedError") return;
        toast(t("call.tap_to_play"));
        addEventListener("click", play, { once: true, signal: shown.signal });
      });
    }
    player.srcObject = new MediaStream([track]);
    play();
    return () => {
      shown.abort();
      player.srcObject = null;
    };
  }, [track]);
  return element;
}

interface VoiceProps {
  track: MediaStreamTrack;
  device: number;
  audible: boolean;
}

export function Voice({ track, device, audible }: VoiceProps) {
  const element = usePlayer<HTMLAudioElement>(track);
  // A disabled track carries silence, whatever the browser's own controls do to its element.
  useLayoutEffect(() => {
    track.enabled = audible;
  }, [track, audible]);
  // biome-ignore lint/a11y/useMediaCaption: live speech has no captions; typed clues and guesses replace it
  return <audio ref={element} data-device={device} />;
}

export function Video({ track, mirrored }: { track: MediaStreamTrack; mirrored: boolean }) {
  const element = usePlayer<HTMLVideoElement>(track);
  const look = classes("call-video", mirrored && "call-mirrored");
  return <video ref={element} class={look} muted playsInline disablePictureInPicture />;
}
