import { makeTime } from "../../../../src/basics/calendar.ts";
import { makePlace, type Place } from "../../../../src/basics/refusal.ts";
import type { Verdict } from "../../../../src/referee/verdict.ts";
import { type Post, placeOf, type Roll } from "../../../../src/transcripts/post.ts";
import { lineAt } from "../line-at.ts";

/** A line of the transcript, and what the referee made of it. */
export interface Line extends Place {
  text: string;
  author?: string;
  time?: string | undefined;
  /** Whose dice are on it. */
  roller?: string;
  rolls: Roll[];
  working: string[];
  findings: string[];
  questions: string[];
  /** How many lines with nothing of the fight were left out before this one. */
  skipped?: number;
}

/** A file of the transcript. */
export interface Sheaf {
  file: string | undefined;
  lines: readonly string[];
}

const LONGEST_LINE = 5000;
/** So many lines are kept on either side of one that matters. */
const AROUND = 12;

function lineOf(place: Place, text: string): Line {
  const clipped = text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
  return { ...placeOf(place), text: clipped, rolls: [], working: [], findings: [], questions: [] };
}

/** Saved pages and exports are written for programs: their lines would tell a reader nothing. */
export function isMarkup(format: string, { lines }: Sheaf): boolean {
  const start = lines.slice(0, 200).map((line) => line.slice(0, 2000));
  return (
    /JSON|CSV|HTML/.test(format) || /<!doctype html|<\/(?:div|p|span|td|title|font)>|<br\s?\/?>/i.test(start.join())
  );
}

/** The file's own lines, from the fight's first post to its last. */
export function sourceLines(sheaves: readonly Sheaf[], posts: readonly Post[], verdict: Verdict): Line[] {
  const rolls = posts.flatMap((post) => post.rolls.map((roll) => ({ ...placeOf(post, roll.line), roll, post })));
  const places = [...posts, ...rolls, ...verdict.working, ...verdict.findings, ...verdict.questions];
  const lines = sheaves.flatMap(({ file, lines: texts }) => {
    const numbers = places.flatMap((place) => (place.file === file ? (place.line ?? []) : [])).sort((a, b) => a - b);
    const kept: Line[] = [];
    let next = numbers[0] ?? 0;
    for (const [index, number] of numbers.entries()) {
      const skipped = Math.max(0, number - AROUND - next);
      const last = Math.min(texts.length, number + (index === numbers.length - 1 ? 2 : AROUND));
      const first = kept.length;
      for (next += skipped; next <= last; next++) {
        const text = texts[next - 1] ?? "";
        if (text.trim() !== "" || numbers.includes(next, index)) kept.push(lineOf({ line: next, file }, text));
      }
      if (skipped > 0) Object.assign(kept[first] ?? {}, { skipped });
    }
    return kept;
  });
  for (const { roll, post, ...place } of rolls) {
    const line = lines[lineAt(lines, place)];
    if (line) Object.assign(line, { roller: post.author, rolls: [...line.rolls, roll] });
  }
  return marked(lines, posts, verdict);
}

/** Each post's words, then its rolls. */
export function linesAsRead(posts: readonly Post[], verdict: Verdict, timezone: string | undefined): Line[] {
  const lines = posts.flatMap((post) => {
    const head = { author: post.author, time: post.at === undefined ? undefined : makeTime(post.at, timezone) };
    const labels = new Set(post.rolls.map(({ label }) => `${label}:`));
    const prose = post.text.split("\n").filter((line) => !labels.has(line.trim()));
    const words = { ...lineOf(post, prose.join("\n")), ...head };
    const rolls = post.rolls.map((roll) => {
      const text = `${roll.label ?? "Rolled"} ${roll.faces.length}d${roll.sides}`;
      return { ...lineOf(placeOf(post, roll.line), text), roller: post.author, rolls: [roll] };
    });
    return post.text === "" && rolls[0] ? [{ ...rolls[0], ...head }, ...rolls.slice(1)] : [words, ...rolls];
  });
  return marked(lines, posts, verdict);
}

function marked(lines: Line[], posts: readonly Post[], { working, findings, questions }: Verdict): Line[] {
  // The working of a whole post reads best under its dice.
  const lastRolls = new Map(posts.map((post) => [makePlace(post), post.rolls.at(-1)?.line]));
  for (const each of working) {
    lines[lineAt(lines, { ...each, line: lastRolls.get(makePlace(each)) ?? each.line })]?.working.push(each.text);
  }
  for (const each of findings) lines[lineAt(lines, each)]?.findings.push(each.message);
  for (const each of questions) lines[lineAt(lines, each)]?.questions.push(each.ask);
  return lines;
}
