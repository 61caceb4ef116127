import type { Choice, Field, Offer } from "../../../referee/offer.ts";
import { ABILITY_NAMES, type Ability, abilities, makeSet } from "../abilities.ts";
import { readyGuards } from "./assassination.ts";
import { maySneakUp, slowerThan } from "./attacks.ts";
import { diceNow, hasDice } from "./dice.ts";
import { owingInitiative } from "./initiative.ts";
import { MAX_HOLDS } from "./magic.ts";
import { type Fighter, fighterOf, opponentsOf, principals, type State, standing } from "./state.ts";
import { mayDodge } from "./weapons.ts";

export function prompt(state: State): Offer[] {
  if (state.ending !== undefined) return [];
  const forfeits = standing(state).map(({ name }) => ({ by: name, do: "forfeit", label: "Give up", optional: true }));
  return [...stageOffers(state), ...disarmCalls(state), ...forfeits];
}

function stageOffers(state: State): Offer[] {
  const { assassin, target } = principals(state);
  const fleeOrFight = ({ name: by }: Fighter): Offer[] => [
    { by, do: "flee", label: "Flee" },
    { by, do: "fight", label: "Stay and fight" },
  ];
  switch (state.stage) {
    case "initiative":
      return [...initiatives(state), ...approaches(state)];
    case "perception":
      return [{ by: target.name, do: "perceive", label: "Roll perception" }];
    case "strike":
      return [{ by: assassin.name, do: "death-strike", label: "Death Strike" }];
    case "choice": {
      const guards = { by: target.name, do: "guards", label: "Call the bodyguards" };
      return [...fleeOrFight(target), ...(readyGuards(state).length > 0 ? [guards] : [])];
    }
    case "unseen":
      return fleeOrFight(assassin);
    case "fight": {
      const anew = state.opening === "new-initiative" ? initiatives(state) : [];
      const turn = turnOffers(state, fighterOf(state, state.waiting[0] as string));
      return [...turn, ...anew.map((offer) => ({ ...offer, optional: true }))];
    }
  }
}

function initiatives(state: State): Offer[] {
  return owingInitiative(state).map(({ name }) => ({ by: name, do: "initiative", label: "Roll initiative" }));
}

function approaches(state: State): Offer[] {
  const sneaks = standing(state).filter((fighter) => maySneakUp(state, fighter));
  return sneaks.map(({ name }) => ({ by: name, do: "stealth", label: "Sneak up", optional: true }));
}

function disarmCalls({ disarming }: State): Offer[] {
  if (disarming === undefined) return [];
  const label = disarming.disarms ? "Call it no disarm" : "Call it a disarm";
  return [{ do: "call-disarm", label, fixed: { disarms: !disarming.disarms }, optional: true }];
}

function targetField(targets: readonly Fighter[]): Field {
  const choices = targets.map(({ name }) => ({ value: name, label: name }));
  return { kind: "choice", name: "target", label: "Target", choices };
}

function dieField(name: string, label: string, ...others: Choice[]): Field {
  const choices = [{ value: 1, label: "First die" }, { value: 2, label: "Second die" }, ...others];
  return { kind: "choice", name, label, choices };
}

function kindField(kinds: readonly Ability[]): Field {
  const choices = kinds.map((ability) => ({ value: ability, label: ABILITY_NAMES[ability] }));
  return { kind: "choice", name: "dice", label: "Dice", choices };
}

/** A lone opponent needs no field. */
function aimedAt(state: State, fighter: Fighter, targets = opponentsOf(state, fighter)): Field[] {
  return opponentsOf(state, fighter).length > 1 ? [targetField(targets)] : [];
}

function turnOffers(state: State, fighter: Fighter): Offer[] {
  const offers = rollOffers(state, fighter, false);
  if (hasDice(fighter, "detection")) offers.push({ do: "observe", label: "Observe", fields: aimedAt(state, fighter) });
  if (state.opening === "death-strike" && hasDice(fighter, "death-strike")) {
    offers.push({ do: "death-strike", label: "Death Strike" });
  }
  if (mayDodge(state, fighter))
    offers.push({ do: "dodge", label: "Rearm and dodge", fields: [dieField("die", "Dodge")] });
  if (fighter.disarmed) offers.push({ do: "rearm", label: "Rearm" }, ...rollOffers(state, fighter, true));
  offers.push({ do: "pass", label: "Pass", optional: true });
  return offers.map((offer) => ({ ...offer, by: fighter.name }));
}

function rollOffers(state: State, fighter: Fighter, rearming: boolean): Offer[] {
  const fields = aimedAt(state, fighter);
  const byAbility: [Ability, Offer[]][] = [
    ["combat", [{ do: "combat", label: fighter.observing ? "Detection and Combat" : "Combat", fields }]],
    ["stealth", [{ do: "stealth", label: "Stealth", fields }]],
    ["destruction", [{ do: "destroy", label: "Destruction", fields }]],
    ["magic", spellOffers(state, fighter)],
    ["roguery", rogueryOffers(state, fighter, rearming)],
  ];
  return byAbility.flatMap(([ability, offers]) => {
    const set = diceNow(state, fighter, ability, rearming);
    if (!hasDice(fighter, ability) || set.count === 0) return [];
    return offers.map((offer) => ({
      ...offer,
      label: `${offer.label} (${makeSet(set)})${rearming ? " and rearm" : ""}`,
      fixed: { ...offer.fixed, ...(rearming && { rearm: true }) },
    }));
  });
}

function spellOffers(state: State, mage: Fighter): Offer[] {
  const kindsOf = (fighter: Fighter): Ability[] => abilities().filter((ability) => hasDice(fighter, ability));
  const spell = (effect: string, label: string, fields: Field[]): Offer => ({
    do: "cast",
    label,
    fixed: { effect },
    fields,
  });
  const offers = [
    spell("damage", "Cast to harm", aimedAt(state, mage)),
    spell("boost", "Cast a boost", [kindField(kindsOf(mage).filter((ability) => ability !== "magic"))]),
    ...opponentsOf(state, mage).map((opponent) => ({
      ...spell("weaken", `Weaken ${opponent.name}`, [kindField(kindsOf(opponent))]),
      fixed: { effect: "weaken", target: opponent.name },
    })),
  ];
  if (mage.holds < MAX_HOLDS) offers.push(spell("hold", "Cast a hold", aimedAt(state, mage)));
  if (state.type !== "duel" || state.options.healingInDuels !== "refused") {
    const friends = standing(state).filter(({ side }) => side === mage.side);
    offers.push(spell("heal", "Heal", friends.length > 1 ? [targetField(friends)] : []));
  }
  return offers;
}

function rogueryOffers(state: State, rogue: Fighter, rearming: boolean): Offer[] {
  const slower = slowerThan(state, rogue);
  if (slower.length === 0) return [];
  const split = rearming ? [] : [dieField("split", "The die that does damage", { value: "none", label: "Neither" })];
  return [{ do: "hamper", label: "Roguery", fields: [...aimedAt(state, rogue, slower), ...split] }];
}
