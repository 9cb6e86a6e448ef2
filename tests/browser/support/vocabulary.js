// A week's vocabulary of a German class that learns English.
const PAIRS = `cheese=der Käse, because=weil, apple=der Apfel, bridge=die Brücke, the cloud=die Wolke,
  to borrow=sich etwas ausleihen, neighbour=der Nachbar, umbrella=der Regenschirm, although=obwohl,
  breakfast=das Frühstück, to whisper=flüstern, library=die Bibliothek, expensive=teuer, bicycle=das Fahrrad,
  timetable=der Stundenplan, to forget=vergessen, island=die Insel, careful=vorsichtig, ladder=die Leiter,
  usually=normalerweise, to climb=klettern, kitchen=die Küche, journey=die Reise, proud=stolz, candle=die Kerze,
  to explain=erklären, scissors=die Schere, weather=das Wetter, between=zwischen, homework=die Hausaufgaben,
  to be afraid of=Angst haben vor, railway station=der Bahnhof, vegetables=das Gemüse, suddenly=plötzlich,
  pocket money=das Taschengeld, to look forward to=sich freuen auf, dangerous=gefährlich, postcard=die Postkarte,
  to invite=einladen, toothbrush=die Zahnbürste`;

/** Forty of `[term, hint]`. */
export const VOCABULARY = PAIRS.split(/,\s+/).map((pair) => pair.split("="));
