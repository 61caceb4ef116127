import * as z from "zod";
import { type Fields, type Shape, schemaOf } from "../../../referee/schema.ts";
import { find, glossaryOf, namedBy, type Word, wordsOf } from "./words.ts";

/** A key of a sheet or of the terms. */
export interface Key {
  name: string;
  schema: z.ZodType;
  /** Absent if it must be given. */
  usual: unknown;
  numeric: boolean;
  /** All that it can be, the likeliest first, where that is few enough to ask. */
  values: unknown[] | undefined;
  /** For a list: the words that it may hold. */
  several: unknown[] | undefined;
}

const MOST_VALUES = 31;
const known = new WeakMap<Shape, Key[]>();

export function keysOf(shape: Shape): Key[] {
  const keys =
    known.get(shape) ??
    Object.entries(schemaOf(shape).shape).flatMap(([name, schema]) =>
      name === "side" ? [] : keyOf(name, schema as z.ZodType),
    );
  known.set(shape, keys);
  return keys;
}

function keyOf(name: string, schema: z.ZodType): Key {
  const {
    type,
    minimum = -Infinity,
    maximum = Infinity,
    items,
    enum: words,
  } = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  const usual = schema.safeParse(undefined).data;
  const numeric = type === "integer" || type === "number";
  const span = Math.floor(maximum - minimum) + 1;
  const middle = typeof usual === "number" ? usual : (minimum + maximum) / 2;
  const range =
    numeric && span <= MOST_VALUES
      ? Array.from({ length: span }, (_, at) => minimum + at).sort(
          (a, b) => Math.abs(a - middle) - Math.abs(b - middle),
        )
      : undefined;
  const all = type === "boolean" ? [false, true] : (words ?? range);
  return {
    name,
    schema,
    usual,
    numeric,
    several: (items as { enum?: unknown[] } | undefined)?.enum,
    values: all && [...new Set([...(usual === undefined ? [] : [usual]), ...all])],
  };
}

const OTHER_NAMES: Partial<Record<string, string[]>> = { health: ["hp"], hp: ["health"], mana: ["mp"], mp: ["mana"] };

export interface Figure {
  name: string;
  value: number;
  /** The 20 of "HP 12/20". */
  outOf: number | undefined;
}

/** Figures as players state them: "Might 3", "might: 3", "HP 12/20", "12 HP". */
export function figuresIn(text: string, names: readonly string[]): Figure[] {
  const glossary = glossaryOf(
    names.flatMap((name) =>
      [name, ...(OTHER_NAMES[name.toLowerCase()] ?? []).filter((other) => !names.includes(other))].map(
        (word) => [word, name] as const,
      ),
    ),
  );
  const nameOf = (words: string | undefined, last: boolean): string | undefined => {
    const read = wordsOf(words ?? "");
    return find(read, glossary).find(({ from, to }) => (last ? to === read.length : from === 0))?.meanings[0];
  };
  const numbers = [
    ...text.slice(0, 20_000).matchAll(/(?<![\p{L}\d.+-])(-?\d{1,9}(?:\.\d{1,3})?)(?: ?\/ ?(\d{1,9}))?(?![\p{L}\d])/gu),
  ];
  return numbers.flatMap(({ 0: whole, 1: value, 2: outOf, index }) => {
    const before = /([\p{L} ]{1,30}?) ?[:=]? ?$/u.exec(text.slice(Math.max(0, index - 32), index))?.[1];
    const after = /^ ([\p{L} ]{1,30})/u.exec(text.slice(index + whole.length, index + whole.length + 32))?.[1];
    const change = /\b(?:for|by|loses?|lost|takes?|deals?|heals?|gains?|costs?|spends?|with)\W*$/i.test(before ?? "");
    const name = nameOf(before, true) ?? (change ? undefined : nameOf(after, false));
    return name === undefined
      ? []
      : [{ name, value: Number(value), outOf: outOf === undefined ? undefined : Number(outOf) }];
  });
}

/** What a text gives these keys, where it fits them. */
export function statedIn(text: string, keys: readonly Key[]): Fields {
  const stated: Fields = {};
  const numeric = keys.filter((key) => key.numeric).map(({ name }) => name);
  for (const { name, value, outOf } of numeric.length > 0 ? figuresIn(text, numeric) : [])
    stated[name] ??= outOf ?? value;
  const words = wordsOf(text);
  for (const { name, values } of keys.filter((key) => !key.numeric)) {
    for (const { to } of find(words, glossaryOf([[name, name]]))) {
      const [said] = find(
        words.slice(to, to + 4),
        glossaryOf((values ?? []).flatMap((value) => wordsFor(value).map((word) => [word, value] as const))),
      );
      if (said?.from === 0) stated[name] ??= said.meanings[0];
    }
  }
  for (const key of keys) {
    const listed = listedIn(words, key);
    if (listed.length > 0) stated[key.name] = listed;
  }
  return Object.fromEntries(
    keys.flatMap(({ name, schema }) =>
      stated[name] !== undefined && schema.safeParse(stated[name]).success ? [[name, stated[name]]] : [],
    ),
  );
}

/** "Perks: tough, quick and keen" */
function listedIn(words: readonly Word[], { name, several }: Key): unknown[] {
  if (several === undefined) return [];
  let next = find(words, glossaryOf([[name, name]]))[0]?.to ?? -1;
  const listed: unknown[] = [];
  for (const { from, to, meanings } of find(words, glossaryOf(several.map((word) => [String(word), word])))) {
    if (from !== next && !(from === next + 1 && words[next]?.text === "and")) continue;
    listed.push(meanings[0]);
    next = to;
  }
  return listed;
}

const INTRODUCTION = /(?:^| )(?:i a?m|@(?: is)?)(?: only| just| still)?(?: (?:an?|the)(?: \S+)?)?$/;

/** The words of a sheet that a fighter calls themselves: "Ash, a mage", "Ash (mage)", "I am only a young mage". */
export function describedIn(text: string, fighter: string, keys: readonly Key[]): Fields {
  const words = wordsOf(text);
  const entries = keys.flatMap(({ name, values = [] }) =>
    values.flatMap((value) => (typeof value === "string" ? [[value, { name, value }] as const] : [])),
  );
  const numeric = keys.filter((key) => key.numeric).map(({ name }) => name);
  const folded = (phrase: string): string =>
    wordsOf(phrase)
      .map((word) => word.text)
      .join(" ");
  // Among a sheet's figures a word needs no introduction: "Might 3, axe".
  const listed = (entries.length > 0 ? text.split("\n") : [])
    .filter((line) => figuresIn(line, numeric).length > 0)
    .flatMap((line) => line.split(/[,.;:|/()]/).map(folded));
  const described: Fields = {};
  for (const { from, to, meanings } of entries.length > 0 ? find(words, glossaryOf(entries)) : []) {
    const [{ name, value }, other] = meanings as [(typeof meanings)[number], unknown?];
    const lead = words.slice(Math.max(0, from - 5), from);
    const said = lead.map((word) => (!word.possessive && namedBy(word, [fighter]).length > 0 ? "@" : word.text));
    // "Ash fires" says nothing of fire.
    const exact = words[to - 1]?.text === wordsOf(value).at(-1)?.text;
    const introduced = INTRODUCTION.test(said.join(" ")) || listed.includes(folded(value));
    if (other === undefined && exact && introduced) described[name] ??= value;
  }
  return described;
}

const wordsFor = (value: unknown): string[] =>
  value === true ? ["yes", "on", "true"] : value === false ? ["no", "off", "false"] : [String(value)];
