import { foldName, sameName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import type { Character } from "../../../referee/books.ts";
import type { Margin } from "../../../referee/desk.ts";
import type { Setup } from "../../../referee/rulebook.ts";
import { parseSet } from "../abilities.ts";
import type { IslesKinds } from "../kinds.ts";
import type { Options, Terms } from "../options.ts";
import { MAX_BODYGUARDS, type Sheet, setsOf } from "../sheet.ts";
import type { Fighter, FightType, State } from "./state.ts";

type Entrant = Character<Sheet>;

export function start(setup: Setup<IslesKinds>, margin: Margin<Options>): State {
  const type = setup.type as FightType;
  checkNumbers(type, setup.fighters.length);
  const entrants = type === "assassination" ? withBodyguards(setup.fighters) : setup.fighters;
  for (const entrant of entrants) checkMage(entrant, margin);
  const fighters = entrants.map((entrant, index) => ({
    ...enter(entrant),
    ...placeIn(type, entrants, index),
    maxHealth: type === "duel" ? undefined : (entrant.health ?? healthByDice(entrant, margin)),
  }));
  if (new Set(fighters.map(({ side }) => side)).size < 2) {
    refuse("one-side", "Everyone is on the same side, so there is nobody to fight.");
  }
  if (fighters.some(({ name }) => sameName(name, setup.official ?? ""))) {
    refuse("own-fight", `${setup.official} is in this fight, and cannot also be its proctor.`);
  }
  return {
    type,
    terms: termsOf(type, setup.terms, margin),
    options: setup.options,
    proctor: setup.official,
    fighters,
    stage: "initiative",
    order: [],
    round: 1,
    waiting: [],
    guarded: false,
  };
}

function checkNumbers(type: FightType, fighters: number): void {
  if (fighters < 2) refuse("fighter-count", "A fight needs at least two fighters.");
  if (fighters > 2 && (type === "duel" || type === "death-match")) {
    refuse("fighter-count", `A ${type.replace("-", " ")} is between two fighters; with more it is a melee.`);
  }
}

function termsOf(type: FightType, terms: Terms, margin: Margin<Options>): Terms {
  const open = terms.target === undefined && terms.rounds === undefined;
  if (type === "duel") return open ? { ...terms, target: margin.assume("target") } : terms;
  if (!open) {
    margin.note({ code: "unused-term", message: "Only a duel has a target or rounds: this is fought to health." });
  }
  return { level: terms.level };
}

/** A mage has only two kinds of dice. Others may have more, and a magic-like ability among them. */
function checkMage({ name, mage, dice }: Entrant, margin: Margin<Options>): void {
  if (Object.keys(setsOf({ dice })).length <= 2) return;
  if (mage) refuse("mage-dice", `A mage has only two kinds of dice, and ${name} has more.`);
  if (mage === undefined && dice?.magic !== undefined) {
    const message = `A mage has only two kinds of dice, so ${name}'s Magic was taken for a magic-like ability.`;
    margin.note({ code: "assumed", fighter: name, message });
  }
}

function enter(entrant: Entrant): Omit<Fighter, "side" | "aside"> {
  return {
    name: entrant.name,
    rank: entrant.rank,
    dice: setsOf(entrant),
    taken: 0,
    dealt: 0,
    initiative: [],
    edge: 0,
    stealthBotches: 0,
    hampering: 0,
    halved: entrant.caught ?? false,
    approach: entrant.exposed ? "exposed" : undefined,
    holds: 0,
  };
}

function placeIn(
  type: FightType,
  entrants: readonly Entrant[],
  index: number,
): Pick<Fighter, "side" | "team" | "role" | "aside"> {
  const { name, side } = entrants[index] as Entrant;
  if (type !== "assassination") {
    const first = side === undefined ? undefined : entrants.find((other) => sameName(other.side ?? "", side));
    return { side: first?.name ?? name, team: side, aside: false };
  }
  if (index === 0) return { side: name, role: "assassin", aside: false };
  return { side: (entrants[1] as Entrant).name, role: index === 1 ? "target" : "guard", aside: index > 1 };
}

export function healthByDice(entrant: Entrant, margin: Margin<Options>): number {
  const rule = margin.assume("health");
  if (typeof rule === "number") return rule;
  const combat = entrant.dice?.combat;
  if (rule === "sides") return parseSet(combat ?? margin.assume("standardDice")).sides;
  return 10 * (combat === undefined ? 2 : parseSet(combat).count);
}

/** Anyone listed after the target is a bodyguard, and so is anyone on the target's sheet. */
function withBodyguards(listed: readonly Entrant[]): Entrant[] {
  const [assassin, target, ...guards] = listed as [Entrant, Entrant, ...Entrant[]];
  if (assassin.dice?.["death-strike"] === undefined) {
    refuse("no-such-dice", `The first fighter is the assassin, but ${assassin.name} has no Death Strike dice.`);
  }
  const onSheet = target.bodyguards ?? [];
  if (typeof onSheet === "number") {
    while (guards.length < onSheet) guards.push({ name: `Guard ${guards.length + 1}` });
  } else {
    const named = onSheet.map((guard) => (typeof guard === "string" ? { name: guard } : guard));
    for (const guard of named) {
      if (!guards.some(({ name }) => sameName(name, guard.name))) guards.push(guard);
    }
  }
  if (guards.length > MAX_BODYGUARDS) refuse("too-many-bodyguards", `${target.name} may have at most two bodyguards.`);
  const all = [assassin, target, ...guards];
  if (new Set(all.map(({ name }) => foldName(name))).size < all.length) {
    refuse("same-name", "A bodyguard has the name of someone else in this fight: rename one.");
  }
  return all;
}
