import { seededDice } from "../src/dice/random.ts";

const NAMES = ["Quill", "Thornwick", "Oleander", "Ishka", "Varrow", "Dace", "Marisol", "Brannoc"];
const CHATTER = [
  "::sips ale and watches the door::",
  "((brb 5 min))",
  "lol I rolled out of bed at 11",
  "Has anyone seen the innkeeper tonight? He owes me 20 gold.",
  "::leans on the bar, drumming her fingers on the wood while the rain comes down::",
  "evening, all",
];

const points = (face: number): number => (face < 15 ? 0 : Math.floor((face - 10) / 5));

/** A chat room's log of at least this size: spars to 50, each followed by so many lines of chatter. */
export function chatLog(bytes: number, chatterLines: number): { log: Uint8Array; fights: number } {
  const dice = seededDice(1);
  const pick = <T>(items: T[]): T => items[(dice.roll("", 1, items.length)[0] ?? 1) - 1] as T;
  const lines: string[] = [];
  let [size, fights] = [0, 0];
  const say = (name: string, text: string): void => {
    const minute = Math.floor(lines.length / 20);
    const clock = [Math.floor(minute / 60) % 24, minute % 60].map((part) => String(part).padStart(2, "0")).join(":");
    lines.push(`[${clock}] ${name}: ${text}`);
    size += name.length + text.length + 11;
  };
  for (; size < bytes; fights++) {
    const first = pick(NAMES);
    const pair = [first, pick(NAMES.filter((name) => name !== first))].map((name) => ({ name, score: 0 }));
    say("Keeper77", "Spar to 50, no SIDs, no mods");
    for (const [index, { name }] of pair.entries()) say("OnlineHost", `${name} rolled 1 6-sided die: ${5 - index}`);
    while (pair.every(({ score }) => score < 50) || pair[0]?.score === pair[1]?.score) {
      for (const fighter of pair) {
        const faces = dice.roll("", 4, 50);
        fighter.score += faces.reduce((total, face) => total + points(face), 0);
        say(fighter.name, "::swings at the ribs::");
        say("OnlineHost", `${fighter.name} rolled 4 50-sided dice: ${faces.join(" ")}`);
        say("Keeper77", pair.map(({ name, score }) => `${name.slice(0, 4)}-${score}`).join(" "));
      }
    }
    for (let line = 0; line < chatterLines && size < bytes; line++) say(pick(NAMES), pick(CHATTER));
  }
  return { log: new TextEncoder().encode(lines.join("\n")), fights };
}
