import { useMemo } from "preact/hooks";
import { marker } from "./markers";
import { prefersReducedMotion } from "./motion";

function scrap(index: number): Record<string, string> {
  return {
    left: `${Math.random() * 100}%`,
    background: marker(index).color,
    animationDelay: `${Math.random() * 1.5}s`,
    animationDuration: `${2 + Math.random() * 1.5}s`,
    "--drift": `${Math.random() * 30 - 15}vw`,
    "--spin": `${Math.random() * 1440 - 720}deg`,
  };
}

/** One shower over the whole screen, when it is mounted. */
export function Confetti({ count = 80 }: { count?: number }) {
  const scraps = useMemo(() => Array.from({ length: count }, (_, index) => scrap(index)), [count]);
  if (prefersReducedMotion()) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {scraps.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  );
}
