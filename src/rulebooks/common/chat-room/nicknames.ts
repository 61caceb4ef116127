/** Whom the short names of a chat room stand for. */
import { foldName, whoCouldBe } from "../../../basics/names.ts";

const SHORTEST = 3;

/** The words of a screen name: "xXDarkWolf98" has x, X, Dark, Wolf and 98. */
const NAME_WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+|\p{N}+/gu;

export function wordsOfName(name: string): string[] {
  return (name.normalize("NFC").match(NAME_WORD) ?? []).map(foldName);
}

/** Everyone whom a label in a score line, or in a call, could mean: a part of a name, its initials, or more than it. */
export function whoIsLabelled(label: string, names: readonly string[]): string[] {
  const short = foldName(label);
  const opening = names.filter((name) => foldName(name).startsWith(short));
  const holders = whoCouldBe(label, opening.length > 0 ? opening : names);
  // One or two letters from the middle of a name mean nothing.
  const meant = holders.filter((name) => short.length >= SHORTEST || wordsFrom(name).some((w) => w.startsWith(short)));
  if (meant.length > 0) return meant;
  // A team's name may stand before its first fighter's: "Red: Ash-00".
  if (label.includes(" ")) return whoIsLabelled(label.slice(label.indexOf(" ") + 1), names);
  return names.filter((name) => {
    const whole = foldName(name);
    return (whole.length >= SHORTEST && short.startsWith(whole)) || (short.length > 1 && initialsOf(name) === short);
  });
}

/** The name from each of its words on: "darkwolf" and "wolf". */
export function wordsFrom(name: string): string[] {
  const words = wordsOfName(name);
  return words.map((_, from) => words.slice(from).join(""));
}

function initialsOf(name: string): string {
  return wordsOfName(name)
    .filter((word) => !/^\d/.test(word))
    .map((word) => word[0])
    .join("");
}

/** One name for each label of a list. A label that fits several takes the one that the others leave. */
export function matchLabels(labels: readonly string[], names: readonly string[]): (string | undefined)[] {
  const could = labels.map((label) => whoIsLabelled(label, names));
  const taken = new Set(could.filter((each) => each.length === 1).flat());
  return could.map((each) => {
    const free = each.length === 1 ? each : each.filter((name) => !taken.has(name));
    return free.length === 1 ? free[0] : undefined;
  });
}
