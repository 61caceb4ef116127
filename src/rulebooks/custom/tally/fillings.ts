import type { Choice, Field, Offer } from "../../../referee/offer.ts";
import type { Fields } from "../../../referee/schema.ts";
import { find, glossaryOf, namedBy, type Word } from "./words.ts";

/** One way to fill in an offer. */
export interface Filling {
  fields: Fields;
  /** The choices in words, for a question. */
  told: string[];
  /** How far they depart from what the post says. */
  against: number;
}

const MOST_FILLINGS = 200;
const NUMBERS: Partial<Record<string, number>> = {
  one: 1,
  single: 1,
  two: 2,
  both: 2,
  double: 2,
  three: 3,
  four: 4,
  five: 5,
  six: 6,
  seven: 7,
  eight: 8,
  nine: 9,
  ten: 10,
};

/** To go against what a post says weighs as much as this many choices that it merely leaves unsaid. */
const GAINSAYING = 4;

/** `others` are the offers beside it: where one choice limits another, the rules make an offer of each value of the first. */
export function fillingsOf(offer: Offer, others: readonly Offer[], words: readonly Word[]): Filling[] {
  const { by, fixed = {}, fields = [] } = offer;
  const alike = others.filter((other) => other.do === offer.do && other.by === by);
  const settled = Object.entries(fixed).map(([name, value]) => {
    const values = [...new Set(alike.map((other) => other.fixed?.[name]))];
    const choices = values.map((each) => ({ value: each, label: String(each) }));
    const field: Field = { name, label: name, kind: "choice", choices };
    return waysToFill(field, words, by).filter((way) => way.fields[name] === value);
  });
  let fillings: Filling[] = [{ fields: {}, told: [], against: 0 }];
  for (const ways of [...settled, ...fields.map((field) => waysToFill(field, words, by))]) {
    fillings = fillings
      .flatMap((one) =>
        ways.map((other) => ({
          fields: { ...one.fields, ...other.fields },
          told: [...one.told, ...other.told],
          against: one.against + other.against,
        })),
      )
      .sort((a, b) => a.against - b.against)
      .slice(0, MOST_FILLINGS);
  }
  return fillings;
}

function waysToFill(field: Field, words: readonly Word[], by: string | undefined): Filling[] {
  const choices = choicesOf(field, words, by);
  const aims = field.name === "target";
  const said = aims ? aimedAt(choices, words, by) : saidOf(field, choices, words, by);
  // A fighter who says nothing of shields has raised none.
  const none = field.optional ? undefined : choices.find(({ value }) => value === 0 || value === false);
  const unsaid = (choice: Choice): number => (field.optional || (none ?? choice) !== choice ? 1 : 0);
  const ways = (aims && said.length > 0 ? said : choices).map((choice) => ({
    fields: { [field.name]: choice.value },
    told: choices.length > 1 ? [`${aims ? "at" : field.label} ${choice.label}`] : [],
    against: said.length === 0 ? unsaid(choice) : said.includes(choice) ? 0 : GAINSAYING,
  }));
  const leftOut = { fields: {}, told: [], against: said.length > 0 ? GAINSAYING : 0 };
  return field.optional || choices.length === 0 ? [leftOut, ...ways] : ways;
}

function choicesOf(field: Field, words: readonly Word[], by: string | undefined): Choice[] {
  if (field.kind === "choice") return field.choices;
  if (field.kind === "list") {
    const named = saidOf(field, field.choices, words, by).map(({ value }) => value);
    return [{ value: [...new Set(named)], label: named.join(", ") }];
  }
  if (field.kind !== "number") return [];
  const { min, max, except = [] } = field;
  const range = Array.from({ length: Math.min(max - min + 1, MOST_FILLINGS) }, (_, at) => min + at);
  const written = words.map(numberOf).filter((value) => value >= min && value <= max);
  return [...new Set([...range, ...written])]
    .filter((value) => !except.includes(value))
    .map((value) => ({ value, label: String(value) }));
}

const numberOf = ({ text }: Word): number =>
  /^\d{1,9}$/.test(text) ? Number(text) : Object.hasOwn(NUMBERS, text) ? (NUMBERS[text] as number) : Number.NaN;

/** With these, 's is "is" or "us". */
const IS = /^(?:it|that|here|there|he|she|let)$/;
const AIMING = /^(?:at|on|against|towards?|targets?|targeting)$/;

function aimedAt(choices: readonly Choice[], words: readonly Word[], by: string | undefined): Choice[] {
  const names = choices.map(({ value }) => String(value));
  const aimed = aimedIn(words, names, by);
  return choices.filter(({ value }) => aimed.includes(String(value)));
}

/** A writer's own name is the subject of the sentence, unless nobody else is named. */
export function aimedIn(words: readonly Word[], names: readonly string[], by: string | undefined): string[] {
  const named = words.flatMap((word, at) => {
    const self = /^(?:my|him|her|them|it)?sel(?:f|ves)$/.test(word.text);
    const aimed = self || AIMING.test(words[at - 1]?.text ?? "");
    return (self ? names.filter((name) => name === by) : namedBy(word, names)).map((name) => ({ name, aimed }));
  });
  const [likeliest = []] = [named.filter(({ aimed }) => aimed), named.filter(({ name }) => name !== by), named].filter(
    (some) => some.length > 0,
  );
  return likeliest.map(({ name }) => name);
}

/** The choices that the words leave open, or none if they do not speak of the field. */
function saidOf(field: Field, choices: readonly Choice[], words: readonly Word[], by: string | undefined): Choice[] {
  const isOwn = ({ from }: { from: number }): boolean => {
    const before = words[from]?.opens ? undefined : words[from - 1];
    return (
      before?.text !== "your" &&
      !(before?.possessive && namedBy(before, [by ?? ""]).length === 0 && !IS.test(before.text))
    );
  };
  const texts = choices.filter(({ value }) => typeof value === "string");
  if (texts.length > 0) {
    const glossary = glossaryOf(
      texts.flatMap((choice) => [[String(choice.value), choice] as const, [choice.label, choice] as const]),
    );
    return find(words, glossary)
      .filter(isOwn)
      .flatMap(({ meanings, denied }) => (denied ? [] : meanings));
  }
  return find(
    words,
    glossaryOf([
      [field.name, 1],
      [field.label, 1],
    ]),
  )
    .filter(isOwn)
    .flatMap(({ from, to, denied }) => {
      const beside = [words[from - 1], words[to], words[from - 2]].flatMap((word) => (word ? numberOf(word) : []));
      if (!denied && /^(?:an?|another)$/.test(words[from - 1]?.text ?? "")) beside.push(1);
      const counted = choices.filter(({ value }) => beside.includes(value as number));
      return counted.length > 0 ? counted : choices.filter(({ value }) => Boolean(value) !== denied);
    });
}
