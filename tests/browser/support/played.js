// Short games, played by one bot, that leave pictures for the gallery.

export const LONG_NAME = "Wolfswelpenwaschbärwiese";
const ARMS_DOWN = [
  2000, 720, 2000, 1120, 2000, 1820, 1620, 1520, 1460, 1960, 2330, 1560, 2560, 1960, 1880, 2310, 1720, 2780,
  2200, 2285, 2240, 2780,
];

const ring = (x, y, radius) =>
  Array.from({ length: 65 }, (_, step) => (step * Math.PI) / 32).flatMap((angle) => [
    Math.round(x + radius * Math.cos(angle)),
    Math.round(y + radius * Math.sin(angle)),
  ]);

const INK = {
  draw: [
    { color: 1, width: 2, points: ring(2000, 2000, 700) },
    { color: 2, width: 2, points: ring(2000, 850, 450) },
  ],
  act: [1960, 1500, 1100].map((handY) => ({
    tool: "pose",
    color: 0,
    width: 0,
    points: ARMS_DOWN.with(13, handY),
  })),
};

export const listData = (text) => Buffer.from(text).toString("base64");

/** Activity in one mode, a turn per term. Only the first is guessed. Returns the turns and the host. */
export async function activityPlayed(table, mode, terms, language = "en") {
  const room = await table.server.createRoom("activity", language);
  const host = await table.bot(room, LONG_NAME, "Owl", "Bear", "Fox");
  await host.command("set_terms", { data: listData(terms.map((term) => `${term}\t3`).join("\n")) });
  await host.command("configure", { settings: { modes: [mode], deck: "own" } });
  await host.command("start");
  const nameOf = (seat) => host.room.seats.find((other) => other.seat === seat).name;
  const turns = [];
  while (turns.length < terms.length) {
    const { performer: seat, prompt, team, teams, secret } = host.game;
    const guesser = teams.find((other) => other.team === team).seats.find((other) => other !== seat);
    await host.move("begin", { seat, medium: "screen" });
    for (const [stroke, ink] of INK[mode].entries()) host.send({ type: "ink", seat, prompt, stroke, ...ink });
    const guessed = turns.length === 0;
    await host.move("award", guessed ? { seat, team, guesser } : { seat, team: null });
    await host.move("next", { seat });
    turns.push({ term: secret.term, maker: nameOf(seat), guesser: guessed && nameOf(guesser) });
  }
  await host.command("end");
  return { code: room.code, host, turns };
}

export const HOUSE = [
  { kind: "long_stick", x: 2000, y: 2300, angle: 0 },
  { kind: "long_stick", x: 1400, y: 1700, angle: 90 },
  { kind: "long_stick", x: 2600, y: 1700, angle: 90 },
  { kind: "short_stick", x: 1700, y: 950, angle: 150 },
  { kind: "short_stick", x: 2300, y: 950, angle: 30 },
  { kind: "small_disk", x: 2000, y: 1600, angle: 0 },
];

/** Leg los! with one picture of six pieces, which the first player builds and all others get. */
export async function leglosPlayed(table, names = ["Owl", "Bear", "Fox"], language = "en") {
  const room = await table.server.createRoom("leglos", language);
  const host = await table.bot(room, ...names);
  const [artist, ...guessers] = host.room.mine;
  await host.command("configure", { settings: { first_artist: artist, guessing: "aloud" } });
  await host.command("start");
  await host.move("begin");
  const { label } = host.game.board.find(({ number }) => number === host.game.secret.number);
  for (const piece of HOUSE) await host.move("lay", piece);
  await host.move("award", { seats: guessers });
  await host.command("end");
  return { code: room.code, host, label };
}
