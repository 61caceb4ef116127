const LONGEST_LABEL = 60;
const MOST_BARE_WORDS = 3;

/** What a roll is called, from the text that leads up to it: `Hits:` on its own line or the one before. */
export function labelBefore(before: string): string | undefined {
  const tail = before.trimEnd().slice(-LONGEST_LABEL * 2);
  const line = tail.slice(tail.lastIndexOf("\n") + 1);
  if (line.endsWith("::")) return undefined;
  const lastSentence = line.split(/[.!?|]\s/).at(-1) ?? "";
  // Emphasis, bullets and the mark that ends a label are no part of it.
  const label = lastSentence.replace(/^[\s*_~•,;|/-]+|[\s*_~:=–—-]+$/g, "");
  if (label.length > LONGEST_LABEL || !/\p{L}/u.test(label)) return undefined;
  if (/:[\s*_]*$/.test(line)) return label;
  return label.split(/\s+/).length <= MOST_BARE_WORDS && !/[.!?"”]$/.test(label) ? label : undefined;
}
