import type { Field, Offer } from "../../../referee/offer.ts";
import type { Cat, State } from "../kinds.ts";
import { canAttack } from "./attack.ts";
import { catNamed, foesOf, friendsOf, isStanding } from "./cats.ts";
import { counterable } from "./defence.ts";
import { ending } from "./ending.ts";
import { ahead, isAwaited } from "./order.ts";
import { remedyFor } from "./reroll.ts";

export function prompt(state: State): Offer[] {
  const over = ending(state) !== undefined;
  const offers = state.cats.flatMap((cat): Offer[] => {
    const own = [...(over && isStanding(cat) ? [] : postsOf(state, cat)), ...(over ? [] : waysOut(state, cat))];
    return own.map((offer) => ({ by: cat.name, ...offer }));
  });
  return [...offers, ...remedies(state)];
}

function choice(name: string, label: string, choices: Record<string, string>): Field {
  return { kind: "choice", name, label, choices: Object.entries(choices).map(([value, label]) => ({ value, label })) };
}

function aimedAt(cats: readonly Cat[], label: string): { fixed?: Offer["fixed"]; fields: Field[] } {
  if (cats.length === 1) return { fixed: { target: cats[0]?.name }, fields: [] };
  const choices = cats.map(({ name }) => ({ value: name, label: name }));
  return { fields: [{ kind: "choice", name: "target", label, choices }] };
}

const DISADVANTAGE: Field = {
  kind: "choice",
  name: "disadvantage",
  label: "How to roll",
  optional: true,
  choices: [{ value: true, label: "With disadvantage" }],
};

function postsOf(state: State, cat: Cat): Offer[] {
  if (cat.status === "doomed") {
    const fields = [choice("choice", "Fate", { scar: "A lasting injury or scar", death: "Death" })];
    return [{ do: "fate", label: "Choose its fate", fields, optional: true }];
  }
  if (ahead(state, cat).length > 0) return [];
  const optional = !isAwaited(state, cat);
  if (cat.status === "dying") return [{ do: "death-save", label: "Roll a death save", optional }];
  return isStanding(cat) ? actionsOf(state, cat).map((offer) => ({ ...offer, optional })) : [];
}

function actionsOf(state: State, cat: Cat): Offer[] {
  const struck = cat.blows.length > 0;
  const foes = foesOf(state, cat);
  const offers: Offer[] = [];
  if (foes.length > 0 && canAttack(state, cat)) {
    const { fields, ...aim } = aimedAt(foes, "Target");
    const label = struck ? "Take the hit and attack" : "Attack";
    offers.push({ do: "attack", label, ...aim, fields: [...fields, DISADVANTAGE] });
  }
  if (struck) offers.push({ do: "dodge", label: "Dodge" });
  if (counterable(cat).length > 0) offers.push({ do: "counter", label: "Counter", fields: [DISADVANTAGE] });
  if (cat.build.kind !== "predator") {
    const label = struck ? "Take the hit and heal" : "Heal";
    offers.push({ do: "heal", label, ...aimedAt(friendsOf(state, cat), "Patient") });
  }
  return [...offers, { do: "take", label: struck ? "Take the hit and pass" : "Pass" }];
}

function waysOut({ stopping }: State, cat: Cat): Offer[] {
  if (!isStanding(cat)) return [];
  const forfeit = { do: "forfeit", label: "Yield or flee", optional: true };
  return stopping.includes(cat.side) ? [forfeit] : [{ do: "stop", label: "Agree to stop", optional: true }, forfeit];
}

function remedies(state: State): Offer[] {
  const { last } = state;
  const remedy = remedyFor(last);
  if (last === undefined || remedy === undefined) return [];
  const roller = catNamed(state, last.action.by);
  if (last.consent === remedy) {
    return [{ by: roller.name, do: remedy, label: remedy === "reroll" ? "Re-roll" : "Grapple", optional: true }];
  }
  const label = remedy === "reroll" ? `Let ${roller.name} re-roll` : `Agree to grapple with ${roller.name}`;
  return state.cats
    .filter(({ side }) => side !== roller.side)
    .map(({ name }) => ({ by: name, do: "consent", label, fixed: { to: remedy }, optional: true }));
}
