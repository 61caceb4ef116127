import { shelf } from "../../../../src/rulebooks/shelf.ts";
import { tallyText } from "../../../support/tally.ts";

/** `Ash d50 49 21` stands for the host's line for that roll. */
function logOf(text) {
  return text
    .trim()
    .split("\n")
    .map((line) => {
      const [, name, sides, faces] = /^\s*([^:]+) d(\d+) ([\d ]+)$/.exec(line) ?? [];
      if (name === undefined) return line.trim();
      const count = faces.split(" ").length;
      return `OnlineHost: ${name} rolled ${count} ${sides}-sided ${count === 1 ? "die" : "dice"}: ${faces}`;
    })
    .join("\n");
}

/** Each verdict in brief: `figures` are scores, or health left in a fight to health, and a finding is "code@line". */
export function fightsIn(text, request) {
  return tallyText(logOf(text), shelf, request).fights.map((verdict) => ({
    ...verdict,
    figures: Object.fromEntries(verdict.fighters.map(({ name, score, health }) => [name, health ?? score])),
    xp: Object.fromEntries(verdict.fighters.map(({ name, xp }) => [name, xp])),
    found: verdict.findings.map(({ code, line }) => `${code}@${line}`),
    asked: verdict.questions.map(({ id }) => id),
    noted: verdict.notes.map(({ message }) => message).join("\n"),
  }));
}

export function ruled(text, request) {
  const [fight, ...more] = fightsIn(text, request);
  if (more.length > 0) throw new Error(`The log was read as ${more.length + 1} fights.`);
  return fight;
}

export const CLEAN = { found: [], asked: [] };

/** Lines 1 to 3 of a spar in which Ash goes first. On the chart 20 is 2, 30 is 4, 40 is 6 and 50 is 8. */
export const spar = (terms, rest) => `Keeper: ${terms}\nAsh d6 5\nBex d6 2\n${rest.trim()}`;

/** Lines 1 to 4 of a mass spar in the order Ash, Bex, Cid. */
export const mass = (terms, rest) => `Keeper: ${terms}\nAsh d100 90\nBex d100 50\nCid d100 10\n${rest.trim()}`;
