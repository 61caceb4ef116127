import type { Manual } from "./manual.ts";
import { find, glossaryOf, wordsOf } from "./words.ts";

const NUMBER = String.raw`(?:\d{1,9}|no|an?|one|two|three|four|five)`;
const NAME = String.raw`\p{L}{1,30}`;
const LEFT = "(?:left|remaining|in reserve)";
const STOCK = new RegExp(
  String.raw`\b(?:${NUMBER}(?: more)? ${NAME}(?: uses?| charges?)? ${LEFT}|${NAME} ${LEFT}:? \d{1,9}|${NAME}[*_]{0,2}:?[*_]{0,2} \d{1,9} ?/ ?\d{1,9})\b`,
  "giu",
);
const FIGURE = new RegExp(String.raw`\b(${NAME})[*_]{0,2} ?[:=][*_]{0,2} ?-?\d{1,9}\b`, "gu");
const HEALTH = /\b(?:hp|health)\W{1,6}\d/i;

/** A post without its writer's count of what they have: "one shield left" raises none, nor does "HP: 9 | Shields: 1". */
export function withoutCounts(text: string, { choices }: Manual): string {
  if (!/\d|left|remaining|reserve/i.test(text)) return text;
  const told = text.replace(STOCK, ".");
  if (!HEALTH.test(text)) return told;
  const chosen = glossaryOf(choices.map((name) => [name, name]));
  return told.replace(FIGURE, (figure, name: string) => (find(wordsOf(name), chosen).length > 0 ? figure : "."));
}
