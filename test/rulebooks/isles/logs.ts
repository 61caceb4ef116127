import { shelf } from "../../../src/rulebooks/shelf.ts";
import { tallyText } from "../../support/tally.ts";

/** A chat log, where `Ash 38: 20 23` is the host's line for two dice of 38 sides. */
function log(text) {
  const lines = text.trim().split(/\s*\n\s*/);
  const hosted = (_, name, sides, faces) => {
    const count = faces.split(" ").length;
    return `OnlineHost: ${name} rolled ${count} ${sides}-sided ${count === 1 ? "die" : "dice"}: ${faces}`;
  };
  return lines.map((line) => line.replace(/^(\w+) (\d+): ([\d ]+)$/, hosted)).join("\n");
}

export const rulings = (text, request) => tallyText(log(text), shelf, request).fights;
export const ruling = (text, request) => rulings(text, request)[0];
export const figures = ({ fighters }, key) =>
  Object.fromEntries(fighters.map((fighter) => [fighter.name, fighter[key]]));
export const CLEAN = { rulebook: "isles", findings: [], questions: [] };
export const INITIATIVE = "Ash 6: 6\nBex 6: 1";
