import { foldName } from "../../../basics/names.ts";

/** Someone who may be spoken of, by any of these names. */
export interface Named {
  aliases: string[];
}

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;

/** Cats' names are made of common words ("Birchleap"), so a part of one counts only with its capital. */
export function isCalled({ aliases }: Named, word: string, anyCase = false): boolean {
  const folded = foldName(word);
  const isPart = folded.length >= 3 && (anyCase || /^\p{Lu}/u.test(word));
  return aliases.some((alias) => {
    const whole = foldName(alias);
    if (whole === folded) return true;
    if (!isPart || folded === "the" || folded === "she" || folded === "her") return false;
    return whole.startsWith(folded) || (alias.match(WORD) ?? []).some((part) => foldName(part) === folded);
  });
}

/** A cat may be called Dodge or Marigold, and its name is then no deed. */
export function isAName(word: string, everyone: readonly Named[]): boolean {
  return (
    /^\p{Lu}/u.test(word) &&
    everyone.some(({ aliases }) =>
      aliases.some((alias) => alias.match(WORD)?.some((part) => foldName(part) === foldName(word))),
    )
  );
}

export interface Naming<Who> {
  who: Who[];
  from: number;
  to: number;
}

/** Each place where the text names someone. A whole name beats one that it merely starts. */
export function namingsIn<Who extends Named>(text: string, everyone: readonly Who[], anyCase = false): Naming<Who>[] {
  const namings: Naming<Who>[] = [];
  for (const match of text.matchAll(WORD)) {
    const could = everyone.filter((each) => isCalled(each, match[0], anyCase));
    if (could.length === 0) continue;
    const exactly = could.filter(({ aliases }) => aliases.some((alias) => foldName(alias) === foldName(match[0])));
    const naming = { who: exactly.length > 0 ? exactly : could, from: match.index, to: match.index + match[0].length };
    const last = namings.at(-1);
    const both = last?.to === naming.from - 1 ? last.who.filter((each) => could.includes(each)) : [];
    if (last && both.length > 0) namings[namings.length - 1] = { who: both, from: last.from, to: naming.to };
    else namings.push(naming);
  }
  return namings;
}
