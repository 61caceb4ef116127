import { refuse } from "../../basics/refusal.ts";
import { excerpt } from "../../basics/wording.ts";
import type { Choice, Field, ListField } from "../../referee/offer.ts";
import type { Fields } from "../../referee/schema.ts";
import { type Input, MOST, type Option } from "../message.ts";

// An offer's fields are filled one menu at a time. The picks so far travel in the menus' own addresses,
// a letter each, so nothing is kept and a restart loses nothing.

const LETTERS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** Past the plain letters, the picks go on in a block of 20,000 that has no gaps. */
const MORE_LETTERS = 0x4e00;
/** Leaves a field out, or ends a list. */
export const ENOUGH = "-";

const letterOf = (index: number): string => LETTERS[index] ?? String.fromCharCode(MORE_LETTERS + index);

interface Question {
  ask: string;
  options: Option[];
  /** What the button that ends this field says, if it may end here. */
  enough?: string | undefined;
}

export interface Filling {
  values: Fields;
  /** What has been picked, in words. */
  picked: string[];
  question?: Question;
}

type Typed = Extract<Field, { kind: "text" | "number" }>;

/** Text, and a number from a long range, are typed into a form. */
export function isTyped(field: Field): field is Typed {
  return field.kind === "text" || (field.kind === "number" && field.max - field.min >= MOST.choices);
}

/** Follows the picks through the fields, as far as they go. */
export function fill(fields: readonly Field[], picks: string): Filling {
  const left = [...picks];
  const filling: Filling = { values: {}, picked: [] };
  for (const field of fields.filter((each) => !isTyped(each))) {
    const { chosen, question } = field.kind === "list" ? fillList(field, left) : fillOne(field, left);
    if (chosen.length > 0) filling.picked.push(`${field.label}: ${chosen.map(({ label }) => label).join("; ")}`);
    if (question !== undefined) return { ...filling, question };
    if (chosen.length === 0 && field.optional) continue;
    filling.values[field.name] = field.kind === "list" ? chosen.map(({ value }) => value) : chosen[0]?.value;
  }
  return filling;
}

interface Filled {
  chosen: Choice[];
  question?: Question;
}

function choicesOf(field: Field): Choice[] {
  if (field.kind !== "number") return field.kind === "text" ? [] : field.choices;
  return Array.from({ length: field.max - field.min + 1 }, (_, step) => field.min + step)
    .filter((value) => !field.except?.includes(value))
    .map((value) => ({ value, label: String(value) }));
}

function pickFrom<C extends Choice>(all: readonly C[], open: readonly C[], letter: string): C {
  return (
    all.find((choice, index) => letterOf(index) === letter && open.includes(choice)) ??
    refuse("not-offered", "That is not one of the choices.")
  );
}

function optionsOf(all: readonly Choice[], open: readonly Choice[]): Option[] {
  const offered = new Set(open);
  return all.flatMap((choice, index) => (offered.has(choice) ? { label: choice.label, value: letterOf(index) } : []));
}

function fillOne(field: Field, left: string[]): Filled {
  const choices = choicesOf(field);
  if (choices.length === 1 && !field.optional) return { chosen: choices };
  const letter = left.shift();
  if (letter === undefined) {
    const enough = field.optional ? "Leave it out" : undefined;
    return { chosen: [], question: { ask: field.label, options: optionsOf(choices, choices), enough } };
  }
  return { chosen: letter === ENOUGH && field.optional ? [] : [pickFrom(choices, choices, letter)] };
}

type Item = ListField["choices"][number];

function budgetsAfter({ budgets }: ListField, items: readonly Item[]): Record<string, number> {
  const left = { ...budgets };
  for (const { costs = {} } of items)
    for (const [key, cost] of Object.entries(costs)) left[key] = (left[key] ?? 0) - cost;
  return left;
}

function isWhole(field: ListField, items: readonly Item[]): boolean {
  const left = budgetsAfter(field, items);
  return items.length >= field.min && (field.spendAll ?? []).every((key) => left[key] === 0);
}

function affordable(field: ListField, items: readonly Item[]): Item[] {
  if (items.length >= field.max) return [];
  const left = budgetsAfter(field, items);
  return field.choices.filter(({ costs = {} }) =>
    Object.entries(costs).every(([key, cost]) => cost <= (left[key] ?? 0)),
  );
}

function fillList(field: Field & ListField, left: string[]): Filled {
  const chosen: Item[] = [];
  for (;;) {
    // A choice after which the list could neither end nor go on is not offered.
    const open = affordable(field, chosen).filter(
      (item) => isWhole(field, [...chosen, item]) || affordable(field, [...chosen, item]).length > 0,
    );
    const mayEnd = isWhole(field, chosen) || (chosen.length === 0 && field.optional === true);
    if (open.length === 0 && mayEnd) return { chosen };
    const letter = left.shift();
    if (letter === undefined) {
      const ask = `${field.label} (${chosen.length + 1} of ${field.min === field.max ? "" : "at most "}${field.max})`;
      const enough = mayEnd ? "That is all" : undefined;
      return { chosen, question: { ask, options: optionsOf(field.choices, open), enough } };
    }
    if (letter === ENOUGH && mayEnd) return { chosen };
    chosen.push(pickFrom(field.choices, open, letter));
  }
}

export function inputOf(field: Typed): Input {
  const { name, label, optional } = field;
  if (field.kind === "text") return { name, label, optional, long: true };
  const but = field.except?.length ? `, but not ${field.except.join(", ")}` : "";
  return { name, label, optional, hint: `${field.min} to ${field.max}${but}` };
}

export function readTyped(field: Typed, typed: string): string | number {
  if (field.kind === "text") return typed;
  if (/^[-+]?\d+$/.test(typed)) return Number(typed);
  return refuse(
    "invalid-value",
    `${field.label} must be a whole number from ${field.min} to ${field.max}, but is "${excerpt(typed)}".`,
  );
}

/** Something that the rules would take, for a rehearsal. */
export function sampleOf(field: Typed): string | number {
  if (field.kind === "text") return field.label;
  let number = field.min;
  while (field.except?.includes(number)) number += 1;
  return number;
}
