import { refuse } from "../../basics/refusal.ts";
import { excerpt, suggestion } from "../../basics/wording.ts";
import { askedIn, DICE, isPossible, type Matcher, numbersIn, shown, spanOf, totalOf } from "./matcher.ts";

const WORDS = String.raw`[^\n\0]{1,80}?`;
const BLANKS = new Map([
  ["roller", `(?<roller>${WORDS})`],
  ["label", `(?<label>${WORDS})`],
  ["any", String.raw`[^\n\0]{0,80}?`],
  ["dice", `(?<!\\d)${DICE}`],
  ["count", String.raw`(?<!\d)(?<count>\d{1,9})`],
  ["sides", String.raw`(?<!\d)(?<sides>\d{1,9})`],
  ["modifier", String.raw`(?<bonus>[-+−]? ?\d{1,9})?`],
  ["total", String.raw`(?<!\d)(?<total>-?\d{1,15})`],
  // Starts at the first number of a run, so that a long run is tried once.
  ["faces", String.raw`(?<!\d[-\s,+|/;&*~]{0,9})(?<faces>\d(?:(?:[\d ,+|/;&*~]|(?<= )and ){0,60000}\d)?)(?!\d)`],
]);
const FREE_TEXT = ["{roller}", "{label}", "{any}"];
const MOST_FREE_TEXTS = 3;
const LONGEST_TEMPLATE = 300;
/** Markdown marks may stand between any two parts, or be lost in copying. */
const MARKS = "[*`~]{0,4}";

/** A community's own roll line, from a template such as "{roller} throws {dice} and gets {faces}". */
export function houseMatcher(template: string): Matcher {
  const parts = template
    .replace(/[*`~]/g, "")
    .trim()
    .split(/(\{[^{}]*\}|\s+)/)
    .filter(Boolean);
  checkTemplate(template, parts);
  const start = FREE_TEXT.includes(parts[0] ?? "") ? "^" : "";
  const end = FREE_TEXT.includes(parts.at(-1) ?? "") ? "$" : "";
  return {
    id: "house",
    cue: /\d/,
    pattern: new RegExp(start + MARKS + parts.map(patternOf).join(MARKS) + MARKS + end, "gim"),
    read(match) {
      const { roller, label, faces = "", total, count } = match.groups ?? {};
      const numbers = numbersIn(faces);
      const asked = askedIn(match);
      const dice = shown(count === undefined ? { ...asked, count: numbers.length } : asked, numbers);
      const agrees = total === undefined || !isPossible(dice) || totalOf([dice]) === Number(total);
      const named = { roller: roller?.trim().replace(/^@/, ""), label: label?.trim() };
      return { ...spanOf(match), ...named, asked, dice: agrees ? [dice] : "unreadable" };
    },
  };
}

/** The longest of a template's own words, which every such roll line has. */
export function houseCue(template: string): RegExp {
  const words = template.replace(/\{[^{}]*\}/g, " ").match(/\p{L}+/gu) ?? [];
  return new RegExp(words.sort((a, b) => b.length - a.length)[0] ?? "\\d", "i");
}

function patternOf(part: string, index: number, parts: readonly string[]): string {
  if (part.trim() === "")
    return parts[index + 1] === "{modifier}" || parts[index + 1] === "{any}" ? "\\s{0,9}" : "\\s{1,9}";
  const literal = (character: string): string => character.replace(/[\\^$.+?()[\]{}|]/, "\\$&");
  return (isBlank(part) && BLANKS.get(part.slice(1, -1))) || [...part].map(literal).join(MARKS);
}

function isBlank(part: string): boolean {
  return part.startsWith("{") && part.endsWith("}");
}

function checkTemplate(template: string, parts: readonly string[]): void {
  const fault = (problem: string): never =>
    refuse("bad-roll-pattern", `The roll pattern "${excerpt(template)}" ${problem}`);
  if (template.length > LONGEST_TEMPLATE) fault(`is over ${LONGEST_TEMPLATE} characters long.`);
  const blanks = parts.filter(isBlank);
  const has = (name: string): boolean => blanks.includes(`{${name}}`);
  if (/\\[dsw]|\(\?/.test(template)) {
    fault("looks like a regular expression; write the bot's own words, with blanks such as {dice} and {faces}.");
  }
  for (const [index, blank] of blanks.entries()) {
    const known = [...BLANKS.keys()].map((name) => `{${name}}`);
    if (!known.includes(blank)) fault(`has the unknown blank ${blank}${suggestion(blank, known)}`);
    if (blank !== "{any}" && blanks.indexOf(blank) < index) fault(`has ${blank} twice; write {any} for one of them.`);
  }
  if (!has("faces")) fault("needs {faces}, where the bot prints each die.");
  if (!has("dice") && !has("sides")) fault("needs {dice} or {sides}, to say which dice were rolled.");
  if (has("dice") && (has("count") || has("sides") || has("modifier"))) {
    fault("has {dice}, which already holds the count, the sides and the modifier; write {any} where they repeat.");
  }
  if (blanks.filter((blank) => FREE_TEXT.includes(blank)).length > MOST_FREE_TEXTS) {
    fault(`has more than ${MOST_FREE_TEXTS} of {roller}, {label} and {any}; write out more of the bot's words.`);
  }
}
