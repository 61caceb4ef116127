/** Who fights in a bout, by its rolls and its score lines. */
import { foldName } from "../../../basics/names.ts";
import type { Post, Roll } from "../../../transcripts/post.ts";
import { aimIn } from "./aim.ts";
import { Names } from "./mentions.ts";
import { matchLabels, whoIsLabelled } from "./nicknames.ts";
import { isAttack, isInitiative } from "./runs.ts";
import { type NamedScore, nameScores, type Score, scoresIn } from "./score-lines.ts";
import { isHeading } from "./terms.ts";

const MOST_FIGHTERS = 100;

/** The lines that list a roller, from the bout's own heading on. Before the first attack, initiative is not a score. */
export function scoreLinesIn(talk: readonly Post[], rollers: string[], hasInitiative: boolean): Map<Post, Score[]> {
  const lines = new Map<Post, Score[]>();
  const isRoller = remembering((label) => whoIsLabelled(label, rollers).length > 0);
  let begun = false;
  for (const post of talk) {
    begun ||= post.rolls.some(isAttack);
    if (post.forged !== undefined || post.text === "") continue;
    if (!begun && isHeading(post.text)) lines.clear();
    const scores = scoresIn(post.text);
    if (scores === undefined) continue;
    const isOpening = scores.every(({ figure, outOf }) => figure === 0 || figure === outOf);
    if (!begun && hasInitiative && !isOpening) continue;
    const known = scores.filter(({ label }) => isRoller(label)).length;
    const looksNamed = scores.every(
      ({ label }) => isRoller(label) || /\p{Lu}/u.test(label) || /[-:=] ?\d/.test(post.text),
    );
    if (known > 1 || (known === 1 && looksNamed)) lines.set(post, scores);
  }
  for (const post of loneOnlookers([...lines.keys()], rollers, hasInitiative)) {
    if (!lines.get(post)?.every(({ label }) => isRoller(label))) lines.delete(post);
  }
  return lines;
}

/** An onlooker's one line with a name and a number may be chatter: "I got 20 on Agent 47". */
function loneOnlookers(lines: readonly Post[], rollers: readonly string[], hasInitiative: boolean): Post[] {
  const posted = new Map<string, number>();
  for (const { author } of lines) posted.set(author, (posted.get(author) ?? 0) + 1);
  const lone = lines.filter(({ author }) => posted.get(author) === 1 && !rollers.includes(author));
  return lone.filter(({ text }) => lines.length > 2 || (hasInitiative && !/[-:=/]/.test(text)));
}

function remembering<T>(work: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, work(key));
    return known.get(key) as T;
  };
}

/** Leaves out the onlookers who rolled: those on no score line who never attack, or do so once with no initiative. */
export function takingPart(rolling: string[], talk: readonly Post[], lines: ReadonlyMap<Post, Score[]>): string[] {
  if (rolling.length < 3 && lines.size === 0) return rolling;
  const labels = [...new Set([...lines.values()].flat().map(({ label }) => label))];
  const listed = new Set(labels.flatMap((label) => whoIsLabelled(label, rolling)));
  const hasList = [...lines.values()].some((scores) => scores.length > 1);
  const rollsOf = new Map<string, Roll[]>(rolling.map((name) => [name, []]));
  for (const { author, rolls } of talk) for (const roll of rolls) rollsOf.get(author)?.push(roll);
  const attacks = remembering((name) => rollsOf.get(name)?.filter(isAttack).length ?? 0);
  const isAimedAt = (name: string): boolean => {
    const names = new Names([name]);
    const others = talk.filter(({ author }) => author !== name && rolling.includes(author));
    return others.some(({ text }) => names.wordsOf(text.slice(0, 500)).some((word) => word.names.length > 0));
  };
  const isStruck = (name: string): boolean => {
    const names = new Names(rolling);
    const acts = talk.filter(({ author, text }) => text.includes("::") && rolling.includes(author));
    return acts.some(({ author, text }) => aimIn(text, author, names).victims.includes(name));
  };
  const isCalledUp = (name: string): boolean => {
    const names = new Names([name]);
    const headings = talk.filter(({ text }) => /\b(?:melee|mass|brawl|free[- ]for[- ]all)\b/i.test(text));
    return headings.some(({ text }) => names.wordsOf(text.slice(0, 500)).some((word) => word.names.length > 0));
  };
  const cast = rolling.filter((name) => {
    if (listed.has(name)) return true;
    const initiative = rollsOf.get(name)?.find(isInitiative);
    const own = attacks(name);
    if (initiative !== undefined && own > 0) return true;
    // One who is felled at once may be left off the very first score.
    if (hasList) return own > 1 || (initiative?.sides === 100 && isStruck(name));
    if (initiative?.sides === 100 || isAimedAt(name) || (initiative !== undefined && isCalledUp(name))) return true;
    return own > 1 || (own === 1 && rolling.every((other) => attacks(other) < 3));
  });
  // Two who rolled initiative are a fight, even if one of them has yet to attack.
  return cast.length < 2 && rolling.length === 2 && !hasList ? rolling : cast;
}

/** Fighters who never roll. One who speaks has their full name, and the rest keep the short one. */
export function listedOnly(lines: ReadonlyMap<Post, Score[]>, talk: readonly Post[], rollers: string[]): string[] {
  const speakers = [...new Set(talk.map(({ author }) => author))].filter((name) => name && !rollers.includes(name));
  const added: string[] = [];
  const shapes = new Map<string, { labels: string[]; times: number }>();
  for (const scores of lines.values()) {
    const labels = scores.map(({ label }) => label);
    const key = labels.map(foldName).join(" ");
    shapes.set(key, { labels, times: (shapes.get(key)?.times ?? 0) + 1 });
  }
  for (const { labels, times } of [...shapes.values()].sort((a, b) => b.times - a.times)) {
    const known = [...rollers, ...added];
    const matched = matchLabels(labels, known);
    // A name that one line among many has in another's place is a slip of the keys.
    if (labels.length <= known.length && times * 3 <= lines.size) continue;
    const strangers = labels.filter((label) => whoIsLabelled(label, known).length === 0);
    const unlisted = known.filter((name) => !matched.includes(name));
    if (strangers.length === 1 && unlisted.length === 1) continue;
    const full = matchLabels(strangers, speakers);
    added.push(...new Set(strangers.map((label, index) => full[index] ?? label)));
    if (added.length > MOST_FIGHTERS) break;
  }
  return added;
}

/** Names each line's entries. The one label that fits nobody stands for the one fighter who is left. */
export function nameLines(lines: ReadonlyMap<Post, Score[]>, fighters: string[]): Map<Post, NamedScore[]> {
  const namesOf = remembering((key) => {
    const names = nameScores(
      key.split("\n").map((label) => ({ label })),
      fighters,
    ).map(({ name }) => name);
    const [left, another] = fighters.filter((name) => !names.includes(name));
    const isOneShort = names.filter((name) => name === undefined).length === 1 && another === undefined;
    return isOneShort ? names.map((name) => name ?? left) : names;
  });
  const named = new Map<Post, NamedScore[]>();
  for (const [post, scores] of lines) {
    const names = namesOf(scores.map(({ label }) => label).join("\n"));
    named.set(
      post,
      scores.map((score, index) => ({ ...score, name: names[index] })),
    );
  }
  return named;
}
