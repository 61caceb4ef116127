import type { Roll, UnreadRoll } from "../post.ts";
import type { ReadSettings } from "../reader.ts";
import { labelBefore } from "./label.ts";
import { type Sighting, TAKEN, type Voice } from "./matcher.ts";
import { matchersFor } from "./matchers.ts";

export interface FoundRoll extends Roll {
  /** When the line names one. */
  roller?: string;
  /** The matcher's id. */
  bot: string;
}

export interface Found {
  text: string;
  rolls: FoundRoll[];
  unread: UnreadRoll[];
}

interface Seen extends Sighting {
  bot: string;
}

/**
 * Takes the roll lines out of one message. Faces are given as printed: whether they are possible is checked
 * once the container has said which rolls are genuine.
 */
export function findRolls(
  lines: readonly { text: string; line: number }[],
  settings: ReadSettings,
  voice: Voice = {},
): Found {
  const whole = joined(lines);
  const found: Found = { text: "", rolls: [], unread: [] };
  const lineAt = lineFinder(lines);
  let from = 0;
  for (const seen of /\d/.test(whole) ? sightings(whole, settings, voice) : []) {
    const before = whole.slice(from, seen.start);
    const startsLine = before.slice(before.lastIndexOf("\n") + 1).trim() === "";
    found.text += before.trimEnd();
    const offset = found.text.length;
    record(found, seen, { line: lineAt(seen.start), offset }, seen.label ?? labelBefore(before), whole);
    from = seen.end;
    while (whole[from] === " " || whole[from] === "\t") from++;
    if (offset === 0) while (whole[from] === "\n") from++;
    else if (from < whole.length && whole[from] !== "\n") {
      found.text += startsLine && before.includes("\n") ? "\n" : " ";
    }
  }
  found.text += from === 0 ? whole : whole.slice(from).trimEnd();
  return found;
}

/** A bot's roll line, with its place and its words. */
export interface Answer extends Sighting {
  line: number;
  text: string;
}

/** The roll lines of a message that is all a bot's, so that its other words do not matter. */
export function findAnswers(
  lines: readonly { text: string; line: number }[],
  settings: ReadSettings,
  voice: Voice,
): Answer[] {
  const whole = joined(lines);
  const lineAt = lineFinder(lines);
  let from = 0;
  return sightings(whole, settings, voice).map(({ start, end, dice, asked, roller, label, follows }) => {
    const before = whole.slice(from, start);
    from = end;
    const called = label ?? (before.trimEnd().endsWith(":") ? labelBefore(before) : undefined);
    return {
      start,
      end,
      dice,
      asked,
      roller,
      label: called,
      follows,
      line: lineAt(start),
      text: whole.slice(start, end).trim(),
    };
  });
}

function joined(lines: readonly { text: string }[]): string {
  return lines.length === 1 ? (lines[0]?.text ?? "") : lines.map(({ text }) => text).join("\n");
}

function record(found: Found, seen: Seen, at: Pick<Roll, "line" | "offset">, label: string | undefined, whole: string) {
  const place = label ? { ...at, label } : at;
  if (typeof seen.dice === "string") {
    const unread: UnreadRoll = { ...place, cause: seen.dice, text: whole.slice(seen.start, seen.end).trim() };
    if (seen.asked) unread.asked = seen.asked;
    found.unread.push(unread);
    return;
  }
  for (const dice of seen.dice) {
    const roll: FoundRoll = { ...place, ...dice, bot: seen.bot };
    if (seen.roller) roll.roller = seen.roller;
    found.rolls.push(roll);
  }
}

/** In the order of the text, and none overlapping: each matcher sees only what those before it left. */
function sightings(whole: string, settings: ReadSettings, voice: Voice): Seen[] {
  const all: Seen[] = [];
  let text = whole;
  for (const { id, cue, pattern, read } of matchersFor(settings)) {
    if (!cue.test(text)) continue;
    let left = "";
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const sighting = read(match, voice);
      if (!sighting) continue;
      const { end, asked, roller, label, follows } = sighting;
      const dice = allowed(sighting.dice, settings);
      const start = Math.max(sighting.start, left.length);
      if (all.length > 0 && text.slice(start, end).includes(TAKEN)) continue;
      all.push({ start, end, dice, asked, roller, label, follows, bot: id });
      if (end - start === whole.length) return all;
      left += text.slice(left.length, start) + TAKEN.repeat(end - start);
      pattern.lastIndex = end;
    }
    text = left + text.slice(left.length);
  }
  return all.sort((a, b) => a.start - b.start);
}

function allowed(dice: Sighting["dice"], { exploding }: ReadSettings): Sighting["dice"] {
  if (typeof dice === "string" || !dice.some(({ exploded }) => exploded)) return dice;
  return exploding ? dice.map(({ exploded: _, ...pool }) => pool) : "unreadable";
}

/** The line of each offset in the joined text. Offsets must come in rising order. */
function lineFinder(lines: readonly { text: string; line: number }[]): (offset: number) => number {
  let index = 0;
  let end = lines[0]?.text.length ?? 0;
  return (offset) => {
    while (offset > end && index + 1 < lines.length) end += 1 + (lines[++index]?.text.length ?? 0);
    return lines[index]?.line ?? 1;
  };
}
