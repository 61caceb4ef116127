import type { Choice, Field, Offer } from "../../../referee/offer.ts";
import type { Fields, Json } from "../../../referee/schema.ts";
import { find, glossaryOf, namedBy, type Word } from "./words.ts";

/** One way to fill in an offer. */
export interface Filling {
  fields: Fields;
  /** The choices in words, for a question. */
  told: string[];
  /** How many of them the post speaks against. */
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

export function fillingsOf({ by, fixed, fields = [] }: Offer, words: readonly Word[]): Filling[] {
  // Where one choice limits another, the rules make an offer of each value of the first.
  const settled = Object.entries(fixed ?? {}).map(([name, value]) => ({ name, value }));
  const against = settled.filter((choice) => !spokenFor(choice, words, by)).length;
  let fillings: Filling[] = [
    {
      fields: { ...fixed },
      told: settled.map(({ name, value }) => (name === "target" ? `at ${value}` : `${name} ${value}`)),
      against,
    },
  ];
  for (const field of fields) {
    const choices = choicesOf(field, words);
    const said = field.name === "target" ? aimedAt(choices, words, by) : saidOf(field, choices, words);
    const silent = said.length === 0 && !field.optional;
    const more = choices.map((choice) => ({
      fields: { [field.name]: choice.value },
      told:
        choices.length > 1 ? [field.name === "target" ? `at ${choice.label}` : `${field.label} ${choice.label}`] : [],
      against: silent || said.includes(choice) ? 0 : 1,
    }));
    const all =
      field.optional || choices.length === 0
        ? [{ fields: {}, told: [], against: said.length > 0 ? 1 : 0 }, ...more]
        : more;
    fillings = fillings
      .flatMap((one) =>
        all.map((other) => ({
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

function spokenFor(
  { name, value }: { name: string; value: Json },
  words: readonly Word[],
  by: string | undefined,
): boolean {
  const choices = [{ value, label: String(value) }];
  if (name === "target") return value !== by && aimedAt(choices, words, by).length > 0;
  const said = saidOf({ name, label: name, kind: "choice", choices }, choices, words).length > 0;
  return said || (!value && find(words, glossaryOf([[name, name]])).length === 0);
}

function choicesOf(field: Field, words: readonly Word[]): Choice[] {
  if (field.kind === "choice") return field.choices;
  if (field.kind === "list") {
    const named = saidOf(field, field.choices, words).map(({ value }) => value);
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

const AIMING = /^(?:at|on|against|towards?|targets?|targeting)$/;

/** A writer's own name is the subject of the sentence, unless nobody else is named. */
function aimedAt(choices: readonly Choice[], words: readonly Word[], by: string | undefined): Choice[] {
  const names = choices.map(({ value }) => String(value));
  const named = words.flatMap((word, at) => {
    const self = /^(?:my|him|her|them|it)?sel(?:f|ves)$/.test(word.text);
    const aimed = self || AIMING.test(words[at - 1]?.text ?? "");
    return (self ? names.filter((name) => name === by) : namedBy(word, names)).map((name) => ({ name, aimed }));
  });
  const [likeliest = []] = [named.filter(({ aimed }) => aimed), named.filter(({ name }) => name !== by), named].filter(
    (some) => some.length > 0,
  );
  return choices.filter(({ value }) => likeliest.some(({ name }) => name === value));
}

/** The choices that the words leave open, or none if they do not speak of the field. */
function saidOf(field: Field, choices: readonly Choice[], words: readonly Word[]): Choice[] {
  const texts = choices.filter(({ value }) => typeof value === "string");
  if (texts.length > 0) {
    const glossary = glossaryOf(
      texts.flatMap((choice) => [[String(choice.value), choice] as const, [choice.label, choice] as const]),
    );
    return find(words, glossary).flatMap(({ meanings, denied }) => (denied ? [] : meanings));
  }
  return find(
    words,
    glossaryOf([
      [field.name, 1],
      [field.label, 1],
    ]),
  ).flatMap(({ from, to, denied }) => {
    const beside = [words[from - 1], words[to], words[from - 2]].flatMap((word) => (word ? numberOf(word) : []));
    const counted = choices.filter(({ value }) => beside.includes(value as number));
    return counted.length > 0 ? counted : choices.filter(({ value }) => Boolean(value) !== denied);
  });
}
