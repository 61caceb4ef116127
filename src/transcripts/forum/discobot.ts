import type { Line } from "../html.ts";
import type { Draft } from "./draft.ts";

// Discourse's own bot rolls in a reply of its own, whose faces stand in a block quote with nothing to say what the dice were.

const BOT = "discobot";
const COMMAND = /(?:@discobot\s+)?\broll (\d{1,9})d(\d{1,9})/i;
/** The picture of a die before them is not in a page's text. */
const FACES = /^(?:> ?)?(?::game_die:|🎲)? ?(\d{1,3}(?:, \d{1,3})*)$/;
/** It rolls no more than this, whatever it is asked for. */
const MOST = { dice: 20, sides: 120 };

const isBots = ({ author }: Draft): boolean => author.toLowerCase() === BOT;

function asksForDice(draft: Draft): boolean {
  const has = (pattern: RegExp): boolean => draft.lines.some(({ text }) => pattern.test(text));
  return has(/@discobot\b/i) && has(COMMAND);
}

function facesIn({ lines, quotes = [] }: Draft): string | undefined {
  // Outside its block, a number alone may be a count of likes.
  const marked = lines.filter(({ text }) => /:game_die:|🎲/.test(text));
  const all = [...marked, ...quotes.flatMap((quote) => (quote.author === undefined ? quote.lines : []))];
  return all.map(({ text }) => FACES.exec(text)?.[1]).find(Boolean);
}

/** Leaves the bot's replies out, and puts each roll in place of the command that asked for it, as other boards print it. */
export function withBotsRolls<Entry extends { draft: Draft }>(entries: readonly Entry[]): Entry[] {
  let asking: Draft[] = [];
  let answers: string[] = [];
  for (const [index, { draft }] of entries.entries()) {
    if (!isBots(draft)) {
      if (asksForDice(draft)) asking.push(draft);
      continue;
    }
    answers.push(...[facesIn(draft) ?? []].flat());
    const next = entries[index + 1]?.draft;
    if (next !== undefined && isBots(next)) continue;
    // It answers within seconds or never, so several replies in a row are to the latest commands, in their order.
    const answered = answers.length === 0 ? [] : asking.slice(-answers.length);
    if (answered.length === answers.length)
      for (const [at, asker] of answered.entries()) print(asker, answers[at] ?? "");
    [asking, answers] = [[], []];
  }
  return entries.filter(({ draft }) => !isBots(draft));
}

/** Only a post's first command is answered. */
function print(draft: Draft, faces: string): void {
  const at = draft.lines.findIndex(({ text }) => COMMAND.test(text));
  const { text, line } = draft.lines[at] as Line;
  const { 0: command, 1: count, 2: sides, index } = COMMAND.exec(text) as RegExpExecArray;
  const dice = `${Math.min(Number(count), MOST.dice)}d${Math.min(Number(sides), MOST.sides)}`;
  const roll = { text: `Rolling ${dice}: ${faces.replaceAll(",", " +")}`, line };
  const words = (part: string): Line[] => (part.trim() === "" ? [] : [{ text: part.trim(), line }]);
  draft.lines = draft.lines.toSpliced(
    at,
    1,
    ...words(text.slice(0, index)),
    roll,
    ...words(text.slice(index + command.length)),
  );
  draft.printed = new Set([...(draft.printed ?? []), roll]);
}
