import type { Field, ListField, Offer } from "../../../src/referee/offer.ts";
import type { Values } from "./schema.ts";

export const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The items that are still on offer: a draft may be older than the offer. */
export function itemsOf({ choices }: ListField, value: unknown): ListField["choices"] {
  return (Array.isArray(value) ? value : []).flatMap(
    (item) => choices.find((choice) => same(choice.value, item)) ?? [],
  );
}

export function budgetsLeft({ budgets }: ListField, items: ListField["choices"]): [name: string, left: number][] {
  return Object.entries(budgets).map(([name, all]) => [
    name,
    items.reduce((left, { costs }) => left - (costs?.[name] ?? 0), all),
  ]);
}

/** What a field stands at. The only choice needs no choosing. */
export function filling(field: Field, values: Values): unknown {
  const value = Object.hasOwn(values, field.name) ? values[field.name] : undefined;
  if (field.kind === "list") {
    const items = itemsOf(field, value).map((item) => item.value);
    return items.length === 0 && field.optional ? undefined : items;
  }
  if (field.kind !== "choice") return value;
  if (field.choices.length === 1 && !field.optional) return field.choices[0]?.value;
  return field.choices.find((choice) => same(choice.value, value))?.value;
}

function listComplaint(field: ListField, value: unknown): string | undefined {
  const items = itemsOf(field, value);
  if (items.length < field.min || items.length > field.max) {
    return `Choose ${field.min === field.max ? field.min : `from ${field.min} to ${field.max}`}; you have ${items.length}.`;
  }
  for (const [name, left] of budgetsLeft(field, items)) {
    if (left < 0) return `That is ${-left} more than you have (${name}).`;
    if (left > 0 && field.spendAll?.includes(name)) return `Use them all: ${left} left (${name}).`;
  }
  return undefined;
}

function complaint(field: Field, value: unknown): string | undefined {
  if (value === undefined) {
    if (field.optional) return undefined;
    return field.kind === "choice" ? "Choose one." : "Fill this in.";
  }
  if (field.kind === "list") return listComplaint(field, value);
  if (field.kind !== "number") return undefined;
  if (typeof value !== "number" || !Number.isInteger(value) || value < field.min || value > field.max) {
    return `Give a whole number from ${field.min} to ${field.max}.`;
  }
  return field.except?.includes(value) ? `${value} is taken: give another.` : undefined;
}

/** The step that takes up an offer. It throws, with the field's `path`, if the offer is not filled in. */
export function stepOf({ do: step, fixed, fields = [] }: Offer, values: Values): Values & { do: string } {
  const filled = fields.flatMap((field) => {
    const value = filling(field, values);
    const message = complaint(field, value);
    if (message !== undefined) throw Object.assign(new Error(message), { path: [field.name] });
    return value === undefined ? [] : [[field.name, value]];
  });
  return { ...fixed, ...Object.fromEntries(filled), do: step };
}
