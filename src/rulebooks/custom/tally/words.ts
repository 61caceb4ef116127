import { foldName, whoCouldBe } from "../../../basics/names.ts";
import type { Post } from "../../../transcripts/post.ts";
import type { Manual } from "./manual.ts";

export interface Word {
  /** Folded, and without its ending: "parries" and "parried" are both "parry". */
  stem: string;
  text: string;
  possessive: boolean;
  /** A full stop or a comma comes before it, which a "not" does not reach across. */
  opens: boolean;
}

const DETERMINERS = new Set(["a", "an", "the", "that", "this", "his", "her", "their", "its", "my", "your"]);
const DENIALS = /^(?:no|not|never|without|nor|cannot|instead|cant|wont|dont|doesnt|didnt|isnt)$/;
const LONGEST_PHRASE = 6;

function stemOf(word: string): string {
  const bare = word.replace(/(?<=..)ie[sd]$/, "y").replace(/(?<=[aeiouy].*)(?<=...)(?:ing|ed)$|(?<=..[^s])s$/, "");
  return bare.replace(/(?<=..)e$/, "").replace(/(?<=..)([b-df-hj-np-tv-z])\1$/, "$1");
}

/** Scripts that put no spaces between words are read a letter at a time. */
const WORD =
  /([.,;!?\n])|([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}\p{N}]{1,60}(?:['’]t\b)?)(['’]s\b)?/gu;

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  let opens = true;
  for (const [, stop, word, possessive] of text.matchAll(WORD)) {
    if (word !== undefined) {
      const folded = foldName(word);
      words.push({ stem: stemOf(folded), text: folded, possessive: possessive !== undefined, opens });
    }
    opens = stop !== undefined;
  }
  return words;
}

const split = new WeakMap<Post, Map<string, Word[]>>();

/** The words of a post, or of a text made from it. Each step of each reading asks again, so they are kept. */
export function wordsOfPost(post: Post, text = post.text): Word[] {
  const known = split.get(post) ?? new Map<string, Word[]>();
  const words = known.get(text) ?? wordsOf(text);
  split.set(post, known.set(text, words));
  return words;
}

/** "Raises a shield" and "raised her shield" have one key, as do "quickDraw" and "quick draw". */
function keyOf(phrase: string): string {
  const words = wordsOf(phrase.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " "));
  const telling = words.filter(({ text }) => !DETERMINERS.has(text));
  return (telling.length > 0 ? telling : words).map(({ stem }) => stem).join("");
}

export type Glossary<Meaning> = ReadonlyMap<string, Meaning[]>;

export function glossaryOf<Meaning>(entries: readonly (readonly [phrase: string, Meaning])[]): Glossary<Meaning> {
  const glossary = new Map<string, Meaning[]>();
  for (const [phrase, meaning] of entries) {
    const key = keyOf(phrase);
    if (key !== "") glossary.set(key, [...new Set([...(glossary.get(key) ?? []), meaning])]);
  }
  return glossary;
}

export interface Found<Meaning> {
  meanings: Meaning[];
  /** Where its first word stands, and the word after its last. */
  from: number;
  to: number;
  denied: boolean;
}

/** The glossary's phrases in a text. The longest wins: "double shield" is not also "shield". */
export function find<Meaning>(words: readonly Word[], glossary: Glossary<Meaning>): Found<Meaning>[] {
  const found: Found<Meaning>[] = [];
  for (let from = 0; from < words.length; from++) {
    const longest = longestAt(words, from, glossary);
    if (longest === undefined) continue;
    const before = words.slice(Math.max(0, from - 3), from + 1);
    const clause = before.slice(
      Math.max(
        0,
        before.findLastIndex(({ opens }) => opens),
      ),
      -1,
    );
    found.push({ ...longest, from, denied: clause.some(({ text }) => DENIALS.test(text)) });
    from = longest.to - 1;
  }
  return found;
}

function longestAt<Meaning>(
  words: readonly Word[],
  from: number,
  glossary: Glossary<Meaning>,
): Pick<Found<Meaning>, "meanings" | "to"> | undefined {
  if (DETERMINERS.has(words[from]?.text ?? "")) return undefined;
  let [key, longest]: [string, ReturnType<typeof longestAt<Meaning>>] = ["", undefined];
  for (const [at, { stem, text, opens }] of words.slice(from, from + LONGEST_PHRASE).entries()) {
    if (at > 0 && opens) break;
    if (DETERMINERS.has(text)) continue;
    key += stem;
    const meanings = glossary.get(key);
    if (meanings !== undefined) longest = { meanings, to: from + at + 1 };
  }
  return longest;
}

/** Who a word names: by the whole name, or by a part of it that is long enough to be no accident. */
export function namedBy({ text }: Word, names: readonly string[]): string[] {
  const partOf = (name: string): boolean =>
    wordsOf(name.replace(/(?<=\p{Ll})(?=[\p{Lu}\d])/gu, " ")).some((part) => part.text === text);
  const named = whoCouldBe(text, names).filter((name) => foldName(name) === text || partOf(name));
  return (text.length > 2 && !DETERMINERS.has(text)) || named.some((name) => foldName(name) === text) ? named : [];
}

/** Words that mark a step. */
export interface Marker {
  steps: string[];
  /** It is spoken of ("the attack") rather than done ("attacks"). */
  noun: boolean;
  /** It is spoken of as something already there, and not as what the deed is done with: "feels the poison". */
  known: boolean;
}

const glossaries = new WeakMap<Manual, Glossary<string>>();

/** The markers in a text by `author`. What is denied, or is somebody else's doing, marks nothing. */
export function markersIn(text: string, manual: Manual, author: string, names: readonly string[]): Marker[] {
  const glossary =
    glossaries.get(manual) ??
    glossaryOf(
      [...manual.signs].flatMap(([step, { label, words }]) =>
        [step, label, ...words].map((phrase) => [phrase, step] as const),
      ),
    );
  glossaries.set(manual, glossary);
  const words = wordsOf(text);
  const others = (word: Word | undefined): boolean =>
    word !== undefined &&
    (word.text === "your" || (word.possessive && namedBy(word, names).some((name) => name !== author)));
  return find(words, glossary).flatMap(({ meanings, from, to, denied }) => {
    const [first, before] = [words[from] as Word, words[from]?.opens ? undefined : words[from - 1]];
    const isName = to === from + 1 && names.some((name) => foldName(name) === first.text);
    const theirs =
      others(before) ||
      (before?.opens === false && !DETERMINERS.has(before.text) && before.text !== "and" && others(words[from - 2]));
    const known =
      /^(?:the|that)$/.test(before?.text ?? "") && !/^(?:with|using|uses?|casts?)$/.test(words[from - 2]?.text ?? "");
    return denied || isName || theirs ? [] : [{ steps: meanings, noun: DETERMINERS.has(before?.text ?? ""), known }];
  });
}
