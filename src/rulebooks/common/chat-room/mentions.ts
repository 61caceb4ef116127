/** Where prose names a fighter. */
import { foldName } from "../../../basics/names.ts";
import { wordsFrom, wordsOfName } from "./nicknames.ts";

/** A word, a mark of dice (`2d`), or punctuation that ends a clause. */
export interface Word {
  /** In lower case, without a possessive's ending. */
  text: string;
  possessive: boolean;
  /** Everyone whom it could name. */
  names: readonly string[];
}

/** A word with its apostrophes, a stop, or an arrow. */
const TOKEN = /[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*(?:['’]\p{L}+)*|[,;.!?]|::+|->|@/gu;
const POSSESSIVE = /['’]s$/i;
const DETERMINER = /^(?:a|an|the|his|its|my|their|some)$/;
/** Everyday words that also begin names: "the" is not Theodore. */
const EVERYDAY =
  /^(?:the|then|them|they|and|his|her|him|she|for|with|from|into|out|off|over|but|not|now|you|your|all|one|two|has|was|are|can|that|this|who|too|let|get|got|see|hit|hits|back|down|take|here|there|well|just|at|to|in|on|of|as|it|is|an|a|i|he|me|my|so|no|up)$/;
const NOBODY: readonly string[] = [];

/** The fighters' names, ready to be looked for in prose. */
export class Names {
  private readonly spellings: { name: string; whole: string; words: string[]; tails: string[] }[];
  private readonly aliases: ReadonlyMap<string, string>;
  /** Each name that has stops or spaces in it, longest first, and the same as one word: "Dr. Who" and "DrWho". */
  private readonly joinings: (readonly [string, string])[];
  private readonly known = new Map<string, readonly string[]>();

  /** `aliases` gives the name behind each short name that the score lines use. */
  constructor(names: readonly string[], aliases: ReadonlyMap<string, string> = new Map()) {
    this.spellings = names.map((name) => ({
      name,
      whole: foldName(name),
      words: wordsOfName(name),
      tails: wordsFrom(name),
    }));
    this.joinings = names
      .map((name) => [name, name.replace(/[^\p{L}\p{M}\p{N}_]/gu, "")] as const)
      .filter(([name, joined]) => joined !== name && joined.length > 1)
      .sort(([a], [b]) => b.length - a.length);
    this.aliases = new Map([...aliases].map(([label, name]) => [foldName(label), name]));
  }

  /** The words of a text. The words of one name ("Lady Ash") become one. */
  wordsOf(text: string): Word[] {
    const words: Word[] = [];
    const joined = this.joinings.reduce((told, [name, word]) => told.replaceAll(name, word), text);
    for (const token of joined.match(TOKEN) ?? []) {
      const bare = token.replace(POSSESSIVE, "");
      const last = words.at(-1);
      const word = { text: bare.toLowerCase(), possessive: bare !== token, names: this.namedBy(bare) };
      // "the ash" and "his quill" are things.
      if (word.text === bare && DETERMINER.test(last?.text ?? "")) word.names = NOBODY;
      const both = last?.possessive === false ? last.names.filter((name) => word.names.includes(name)) : NOBODY;
      if (both.length > 0) words[words.length - 1] = { ...word, names: both };
      else words.push(word);
    }
    return words;
  }

  private namedBy(token: string): readonly string[] {
    const names = this.known.get(token) ?? this.lookUp(token);
    this.known.set(token, names);
    return names;
  }

  private lookUp(token: string): readonly string[] {
    const word = foldName(token);
    const whole = this.spellings.filter((each) => each.whole === word);
    if (whole.length > 0) return whole.map(({ name }) => name);
    if (EVERYDAY.test(word)) return NOBODY;
    const alias = this.aliases.get(word);
    if (alias !== undefined) return [alias];
    const capital = /^\p{Lu}/u.test(token);
    const begins = word.length >= (capital ? 3 : 4) || /^\p{Lu}{2}$/u.test(token);
    const fitting = this.spellings.filter(
      (each) =>
        (word.length >= 3 && each.words.includes(word)) ||
        (begins && each.tails.some((tail) => tail.startsWith(word))) ||
        (capital && each.whole.length >= 3 && word.startsWith(each.whole)),
    );
    return fitting.map(({ name }) => name);
  }
}
