import type * as z from "zod";
import { foldName, whoCouldBe } from "../basics/names.ts";
import { attempt, Refusal, refuse } from "../basics/refusal.ts";
import { excerpt, listOf } from "../basics/wording.ts";
import type { Choice, Field, Offer } from "../referee/offer.ts";
import type { Fields, Json } from "../referee/schema.ts";
import { type Arguments, quoted, splitAt, unquoted } from "./reading.ts";
import { fieldsOf, keyAmong, truthOf } from "./values.ts";

// An offer as a line to post, and a posted line as a step.

function written(value: Json): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}

export const wordFor = ({ value, label }: Choice): string => (typeof value === "object" ? label : written(value));

const fixedOf = ({ fixed = {} }: Offer): [string, Json][] =>
  Object.entries(fixed).filter(([key, value]) => key !== "by" && value !== undefined);

export const isSettled = (field: Field): boolean =>
  field.kind === "choice" && field.choices.length === 1 && !field.optional;

/** With a … for each choice that is still to be made. */
export function lineFor(offer: Offer): string {
  const fixed = fixedOf(offer).map(
    ([key, value]) => `${key}=${typeof value === "object" ? written(value) : quoted(written(value))}`,
  );
  const open = (offer.fields ?? []).filter((field) => !field.optional && !isSettled(field));
  return [`!${offer.do}`, ...fixed, ...open.map(({ name }) => `${name}=…`)].join(" ");
}

function says(typed: string, value: Json): boolean {
  if (typeof value === "boolean") return truthOf(typed) === value;
  if (typeof value === "number") return typed !== "" && Number(typed) === value;
  return [typed, unquoted(typed)].some(
    (text) => text.replace(/[“”]/g, '"').toLowerCase() === written(value).toLowerCase(),
  );
}

/** By its value, its label, or a part of a name that only one has. A number is never a part of another. */
function choose(typed: string, field: Field & { choices: Choice[] }): Json {
  const { name, choices } = field;
  const text = unquoted(typed);
  const named = choices.filter(({ value }) => typeof value === "string");
  const meant = /\d/.test(text) || text.length < 3 ? [] : whoCouldBe(text, named.map(wordFor));
  const tests: ((choice: Choice) => boolean)[] = [
    (choice) => wordFor(choice) === text,
    ({ value }) => says(typed, value),
    ({ label }) => says(typed, label),
    ({ label }) => !/^[-+−]/.test(text) && foldName(label) === foldName(text),
    (choice) => meant.includes(wordFor(choice)),
  ];
  const [only, other] = tests.map((test) => choices.filter(test)).find((found) => found.length > 0) ?? [];
  if (only !== undefined && other === undefined) return only.value;
  const open = listOf(choices.slice(0, 30).map(wordFor).map(quoted), "or");
  return refuse("invalid-value", `${name} cannot be "${excerpt(text)}"; it can be ${open}.`);
}

function fill(typed: string, field: Field): Json {
  if (field.kind === "text") return unquoted(typed);
  if (field.kind === "choice") return choose(typed, field);
  if (field.kind === "list") return splitAt(typed.replace(/^\[(.*)\]$/, "$1"), ",").map((item) => choose(item, field));
  if (/^[-+]?\d+$/.test(typed)) return Number(typed);
  return refuse("invalid-value", `${field.name} must be a number from ${field.min} to ${field.max}.`);
}

interface Filled {
  step: Fields;
  /** How many of the offer's settled keys the line did not say. */
  unsaid: number;
}

/** Nothing if the line is about another offer. */
function fillOffer(offer: Offer, { lead, keys }: Arguments, shape: z.ZodRawShape): Filled | undefined {
  const [fixed, fields] = [fixedOf(offer), offer.fields ?? []];
  const known = [...fixed.map(([key]) => key), ...fields.map(({ name }) => name)];
  const given = new Map([...keys].map(([key, typed]) => [keyAmong(key, known), typed]));
  if (fixed.some(([key, value]) => given.has(key) && !says(given.get(key) ?? "", value))) return undefined;
  const unsaid = fixed.filter(([key]) => !given.has(key));
  const leadIsFixed =
    lead !== "" && (says(lead, offer.label) || unsaid.some(([key, value]) => says(lead, value === true ? key : value)));
  if (lead !== "" && !leadIsFixed) {
    const free = fields.filter(({ name }) => !given.has(name));
    const taker = free.find((field) => !(attempt(() => fill(lead, field)) instanceof Refusal)) ?? free[0];
    if (taker === undefined) return undefined;
    given.set(taker.name, lead);
  }
  const step: Fields = {
    ...fieldsOf(
      [...given].filter(([key]) => !known.includes(key)),
      shape,
    ),
    ...Object.fromEntries(fixed),
  };
  for (const field of fields) Object.assign(step, answerTo(field, given.get(field.name), offer));
  // A key that this offer lacks counts against it.
  return {
    step,
    unsaid: unsaid.length - Number(leadIsFixed) + 100 * [...given.keys()].filter((key) => !known.includes(key)).length,
  };
}

function answerTo(field: Field, typed: string | undefined, offer: Offer): Fields {
  if (typed !== undefined && typed !== "…") return { [field.name]: fill(typed, field) };
  if (field.kind === "choice" && isSettled(field)) return { [field.name]: field.choices[0]?.value };
  return field.optional ? {} : refuse("invalid-value", `Say ${field.name} (${field.label}): ${lineFor(offer)}`);
}

/** The keys of the step that a line asks for, among offers of one step. A line that could be two of them is refused. */
export function stepFrom(offers: readonly Offer[], given: Arguments, shape: z.ZodRawShape): Fields {
  const tried = offers.map((offer) => attempt(() => fillOffer(offer, given, shape)));
  const filled = tried.flatMap((each) => (each === undefined || each instanceof Refusal ? [] : each));
  const [best, next] = filled.sort((a, b) => a.unsaid - b.unsaid);
  const refusals = tried.filter((each) => each instanceof Refusal);
  // An offer with something that the player did not ask for is taken only if there is no other.
  const clear =
    best !== undefined &&
    (best.unsaid % 100 <= 0 ? best.unsaid !== next?.unsaid : next === undefined && refusals.length === 0);
  if (clear) return best.step;
  if (best === undefined && refusals[0] !== undefined) throw refusals[0];
  // The rules know best why a step is not on offer.
  if (best === undefined && (given.lead === "" || offers.length === 0)) return fieldsOf(given.keys, shape);
  return refuse("invalid-value", `Write it as ${listOf(offers.slice(0, 20).map(lineFor), "or")}`);
}
