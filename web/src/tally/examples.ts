const FILES = import.meta.glob<string>("../../../examples/*.{log,txt,html}", { query: "?raw", import: "default" });

const SHOWN = [
  ["tavern-spar.log", "A tavern spar", "A chat room's log, in which the proctor miscounts."],
  ["last-blow.log", "A three-way brawl", "The last blow names no target, so the referee asks."],
  ["pride-late.html", "A late post", "A saved forum thread, in which a lion misses the deadline."],
] as const;

export const EXAMPLES = SHOWN.map(([file, title, about]) => ({
  file,
  title,
  about,
  text: FILES[`../../../examples/${file}`] as () => Promise<string>,
}));
