import { counted } from "../../basics/wording.ts";
import type { Field, ListField, Offer } from "../../referee/offer.ts";
import type { Go } from "./events.ts";
import { targetsOf } from "./fight/aim.ts";
import { inUse, labelOf } from "./fight/mods.ts";
import { diceNow } from "./fight/turns.ts";
import { mostDiceIn } from "./setup/fighters.ts";
import { isCombatMod } from "./setup/loadout.ts";
import type { Fighter, Item, State } from "./state.ts";

const LABELS: Record<Go, string> = {
  turn: "Attack",
  "honor-strike": "Honor strike",
  "extra-roll": "Extra roll",
  "first-strike": "Strike",
};

/** The ways in which a fighter may attack: at one target, split, or at random. */
export function attackOffers(state: State, fighter: Fighter, go: Go): Offer[] {
  const by = fighter.name;
  const dice = diceNow(fighter);
  if (dice === undefined) return [stateDiceOffer(state, by)];
  const offer = { by, do: "attack", label: LABELS[go] };
  if (fighter.reroll?.length) return [{ ...offer, label: "Roll again" }];
  const targets = targetsOf(state, fighter);
  const mods = modsField(fighter).map((field) => ({ ...field, optional: true }));
  if (targets.length === 1) return [{ ...offer, fixed: { target: targets[0] }, fields: mods }];
  const offers: Offer[] = [{ ...offer, fields: [nameField("target", "Target", targets), ...mods] }];
  if (state.terms.splits && dice.count > 1) {
    const split = splitField(targets, dice.count, inUse(fighter, "offense", state.round));
    offers.push({ ...offer, label: `${offer.label}, split`, fields: [{ name: "split", label: "Parts", ...split }] });
  }
  if (state.terms.randomTargets) {
    offers.push({ ...offer, label: `${offer.label} at random`, fixed: { random: true }, fields: mods });
  }
  return offers;
}

export function nameField(name: string, label: string, names: readonly string[]): Field {
  return { name, label, kind: "choice", choices: names.map((value) => ({ value, label: value })) };
}

/** Which mods are in use this round. There is no field for a fighter with none that work. */
export function modsField(fighter: Fighter): Field[] {
  const items = fighter.items.filter((item) => isCombatMod(item) && item.failedIn === undefined);
  if (items.length === 0) return [];
  const choices = subsetsOf(items).map((some) => ({
    value: some.map(({ number }) => number),
    label: some.map(labelOf).join(" and ") || "None",
  }));
  return [{ name: "mods", label: "Mods in use", kind: "choice", choices: choices.reverse() }];
}

function subsetsOf([first, ...rest]: readonly Item[]): Item[][] {
  return first === undefined ? [[]] : subsetsOf(rest).flatMap((some) => [some, [first, ...some]]);
}

/** Every die is spent, each target is named once, and each offense item goes to one target. */
function splitField(targets: readonly string[], dice: number, items: readonly Item[]): ListField {
  const once = (keys: string[]): Record<string, number> => Object.fromEntries(keys.map((key) => [key, 1]));
  const itemKeys = (some: readonly Item[]): string[] => some.map(({ number }) => `mod ${number}`);
  const sizes = Array.from({ length: dice - 1 }, (_, index) => index + 1);
  const choices = targets.flatMap((target) =>
    sizes.flatMap((size) =>
      subsetsOf(items).map((some) => ({
        value: { target, dice: size, ...(items.length > 0 && { mods: some.map(({ number }) => number) }) },
        label: [`${counted(size, "die", "dice")} at ${target}`, ...some.map(labelOf)].join(", "),
        costs: { dice: size, ...once([`at ${target}`, ...itemKeys(some)]) },
      })),
    ),
  );
  const budgets = { dice, ...once([...targets.map((target) => `at ${target}`), ...itemKeys(items)]) };
  return { kind: "list", min: 2, max: Math.min(dice, targets.length), choices, budgets, spendAll: ["dice"] };
}

function stateDiceOffer(state: State, by: string): Offer {
  const most = mostDiceIn(state.type);
  const fields: Field[] = [
    { name: "count", label: "Dice", kind: "number", min: 1, max: most.count },
    { name: "sides", label: "Sides", kind: "number", min: 2, max: most.sides },
  ];
  return { by, do: "state-dice", label: "State your dice", fields };
}
