const PLAIN = /^[A-Za-z0-9]*$/;

/** A name without its case, accents, spaces and punctuation: "Zoë O’Hara" is "zoeohara". */
export function foldName(name: string): string {
  if (PLAIN.test(name)) return name.toLowerCase();
  const folded = name.normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "");
  // A name of symbols alone must still differ from other such names.
  return (folded || name.trim()).toLowerCase();
}

export function sameName(a: string, b: string): boolean {
  return a === b || foldName(a) === foldName(b);
}

/**
 * Everyone whom a short name could mean. The whole name beats a part of it, and a part that starts
 * a word ("Grimalt" in "VorlaneGrimalt") beats one from the middle. More than one is a doubt, not a match.
 */
export function whoCouldBe(short: string, names: readonly string[]): string[] {
  const part = foldName(short);
  if (part === "") return [];
  const holders = names.filter((name) => foldName(name).includes(part));
  if (holders.length < 2) return holders;
  const whole = holders.filter((name) => foldName(name) === part);
  if (whole.length > 0) return whole;
  const atWordStart = holders.filter((name) => startsWordOf(part, name));
  return atWordStart.length > 0 ? atWordStart : holders;
}

/** Whether a folded part begins where a word of the name begins. Capitals and digits start words too. */
function startsWordOf(part: string, name: string): boolean {
  const words = name.normalize("NFC").match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+|\p{N}+/gu) ?? [];
  return words.some((_, from) => foldName(words.slice(from).join("")).startsWith(part));
}
