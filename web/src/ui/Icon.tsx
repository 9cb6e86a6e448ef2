/** Line icons on a 24 × 24 grid, in the colour and size of the text around them. */
const PATHS = {
  back: "M19 12H5m6-7-7 7 7 7",
  book: "M12 6c-2-2-6-2-9-1.5V19c3-.5 7-.5 9 1.5 2-2 6-2 9-1.5V4.5C18 4 14 4 12 6v14",
  camera: "M2 6h13v12H2zm13 4.5 7-3.5v10l-7-3.5",
  check: "m4 13 5 5L20 6",
  close: "M6 6l12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  crown: "M4 19 3 7l5 4 4-7 4 7 5-4-1 12z",
  down: "m5 9 7 7 7-7",
  download: "M12 3v12m-5-5 5 5 5-5M4 20h16",
  eraser: "m9 20-6-6L14 3l8 8-9 9zm-1-11 8 8m-3 3h8",
  exit: "M10 4H4v16h6m0-8h11m-4-4 4 4-4 4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zm10-2.5a2.5 2.5 0 1 0 .01 0",
  file: "M14 3H5v18h14V8zm0 0v5h5M9 13h6m-6 4h6",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  grip: "M9 6h.01M15 6h.01M9 12h.01M15 12h.01M9 18h.01M15 18h.01",
  help: "M8 8c0-5.5 8-5.5 8 0 0 3.5-4 3-4 7m0 5h.01",
  lock: "M5 11h14v10H5zm3 0V7a4 4 0 0 1 8 0v4",
  menu: "M4 6h16M4 12h16M4 18h16",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zm-4 5a7 7 0 0 0 14 0m-7 7v4",
  "microphone-off":
    "M10 3.8A3 3 0 0 1 15 6v4m-6-1v2a3 3 0 0 0 4 2.8M5 11a7 7 0 0 0 11 5.7m3-5.7-.5 2.5M12 18v4M3 3l18 18",
  minus: "M5 12h14",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3",
  muted: "M3 9h4l5-4v14l-5-4H3zm13 0 6 6m0-6-6 6",
  next: "M5 12h14m-6-7 7 7-7 7",
  pause: "M8 5v14m8-14v14",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  people: "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-7 14-7 14 0M17 4.5c3 1 3 5 0 6m2 4.5c2 1 3 2.5 3 5",
  person: "M12 2.5a2 2 0 1 0 .01 0M4 9l8 1.5L20 9m-8 1.5V14l-4 7m4-7 4 7",
  phone: "M4 4h4l2 5-2.5 2a12 12 0 0 0 5.5 5.5l2-2.5 5 2v4C11 21 3 13 4 4z",
  play: "M7 4v16l13-8z",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z",
  rotate: "M20 4v5h-5m5 0A8.5 8.5 0 1 0 20 15",
  send: "M3 11 21 3l-8 18-2-8zm8 2 4-4",
  settings: "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0m-5 10a2.5 2.5 0 1 0 .01 0",
  shuffle: "M3 7h3c5 0 5 10 10 10h5M3 17h3c5 0 5-10 10-10h5m-3-3 3 3-3 3m0 4 3 3-3 3",
  skip: "M5 5v14l10-7zm14 0v14",
  sound: "M3 9h4l5-4v14l-5-4H3zm13 0c1.5 2 1.5 4 0 6m3-9c3.5 4 3.5 8 0 12",
  swap: "M4 8h16m-4-4 4 4-4 4m4 4H4m4-4-4 4 4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  tv: "M3 5h18v12H3zm5 16h8",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  up: "m5 15 7-7 7 7",
  warning: "M12 3 2 21h20zm0 7v4m0 3.5h.01",
};

export type IconName = keyof typeof PATHS;

/** These point along the line of text, so they turn round with it. */
const FORWARD: IconName[] = ["back", "exit", "help", "next", "send", "skip", "undo"];

export function Icon({ name }: { name: IconName }) {
  return (
    <svg
      class="icon"
      viewBox="0 0 24 24"
      aria-hidden="true"
      data-forward={FORWARD.includes(name) || undefined}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
