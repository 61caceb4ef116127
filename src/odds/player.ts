/** A player who knows no rule, and fills in offers at random. */
import type { Dice } from "../dice/source.ts";
import { pick } from "../referee/chances.ts";
import type { Field, ListField, Offer } from "../referee/offer.ts";
import type { Fields, Json } from "../referee/schema.ts";

const TRIES = 200;

/** A step for one of the offers that the fight waits for. The fighter is picked first, so that having more offers is no head start. */
export function randomStep(offers: readonly Offer[], dice: Dice, shunned: readonly string[] = []): Fields | undefined {
  const awaited = offers.filter(({ optional }) => !optional);
  const by = pick([...new Set(awaited.map((offer) => offer.by))], dice);
  const own = awaited.filter((offer) => offer.by === by);
  const wanted = own.filter((offer) => !shunned.includes(offer.do));
  // A step that comes as many offers is no likelier for that.
  const step = pick([...new Set((wanted.length > 0 ? wanted : own).map((offer) => offer.do))], dice);
  const offer = pick(
    own.filter((each) => each.do === step),
    dice,
  );
  return offer && fillOffer(offer, dice);
}

/** A script's step for an offer. */
export function fillOffer(offer: Offer, dice: Dice): Fields {
  const step: Fields = { by: offer.by ?? "The Staff", do: offer.do, ...offer.fixed };
  for (const field of offer.fields ?? []) step[field.name] = fillField(field, dice);
  return step;
}

function between(min: number, max: number, dice: Dice): number {
  return min - 1 + (dice.roll("", 1, Math.min(2 ** 32, Math.max(1, max - min + 1)))[0] as number);
}

function fillField(field: Field, dice: Dice): Json {
  if (field.kind === "text") return "as agreed";
  if (field.kind === "choice") return pick(field.choices, dice)?.value;
  for (let tries = 0; tries < TRIES; tries++) {
    if (field.kind === "list") {
      const list = fillList(field, dice);
      if (list !== undefined) return list;
    } else {
      const number = between(field.min, field.max, dice);
      if (!field.except?.includes(number)) return number;
    }
  }
  return undefined;
}

function fillList({ min, max, choices, budgets, spendAll = [] }: ListField, dice: Dice): Json[] | undefined {
  const left = new Map(Object.entries(budgets));
  const list: Json[] = [];
  for (let length = between(min, max, dice); length > 0; length--) {
    const choice = pick(
      choices.filter(({ costs = {} }) => Object.entries(costs).every(([key, cost]) => cost <= (left.get(key) ?? 0))),
      dice,
    );
    if (choice === undefined) return undefined;
    for (const [key, cost] of Object.entries(choice.costs ?? {})) left.set(key, (left.get(key) ?? 0) - cost);
    list.push(choice.value);
  }
  return spendAll.every((key) => left.get(key) === 0) ? list : undefined;
}
