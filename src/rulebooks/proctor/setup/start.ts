import { refuse } from "../../../basics/refusal.ts";
import { listOf } from "../../../basics/wording.ts";
import type { Margin } from "../../../referee/desk.ts";
import type { Setup } from "../../../referee/rulebook.ts";
import { type Hand, makeHand, parseHand } from "../hand.ts";
import type { ProctorKinds } from "../kinds.ts";
import { isAttempt, MATCH_TYPES, type MatchType } from "../match-types.ts";
import type { Options } from "../options.ts";
import { UNKNOWN_DICE } from "../sheet.ts";
import type { Fighter, State } from "../state.ts";
import { checkSharedTerms, goalOf, honorStrikeOf } from "./agreement.ts";
import { checkDiceFor, freshFighter, healthFor } from "./fighters.ts";
import { lineUp, type Seated } from "./lineup.ts";
import { checkItems, checkLoadout } from "./loadout.ts";

const BRAWL = { dice: "3d30", health: 30 };

type Match = Pick<State, "type" | "terms" | "goal">;

export function start(setup: Setup<ProctorKinds>, margin: Margin<Options>): State {
  const { terms, options } = setup;
  const type = setup.type as MatchType;
  if (options.disabledTypes.includes(type)) refuse("type-disabled", `The house rules have switched off the ${type}.`);
  const { format, fighters: seated } = lineUp(type, setup.fighters);
  checkSharedTerms(type, terms);
  const goal = goalOf(type, format, terms, margin);
  const honorStrike = honorStrikeOf(type, goal, terms, options);
  const match = { type, terms, goal };
  const fighters = seated.map((sheet) => enter(match, sheet, diceOf(match, sheet, seated), margin));
  if (MATCH_TYPES[type].equalDice) checkEqual(type, fighters);
  return {
    type,
    terms,
    goal,
    format,
    honorStrike,
    options,
    proctor: setup.official,
    fighters,
    phase: isAttempt(type) ? "stalking" : "initiative",
    order: [],
    round: 1,
    overtime: false,
    fingerprint: 0,
    diceRolled: 0,
  };
}

function diceOf({ type, terms }: Match, { name, dice: own }: Seated, all: readonly Seated[]): Hand | undefined {
  const shared = terms.dice ?? (type === "brawl" ? BRAWL.dice : undefined);
  const isKnown = (dice: string | undefined): dice is string => dice !== undefined && dice !== UNKNOWN_DICE;
  const anyones = MATCH_TYPES[type].equalDice ? all.map(({ dice }) => dice).find(isKnown) : undefined;
  const dice = [shared, own, anyones].find(isKnown);
  if (dice !== undefined) return parseHand(dice);
  return own === UNKNOWN_DICE ? undefined : refuse("no-dice", `${name} has no dice; give them some, such as 4d50.`);
}

function enter({ type, terms, goal }: Match, sheet: Seated, dice: Hand | undefined, margin: Margin<Options>): Fighter {
  const { name, side, role, mods } = sheet;
  if (dice !== undefined) checkDiceFor(type, name, dice);
  checkItems(sheet);
  if (terms.mods) checkLoadout(sheet);
  else if (mods.length > 0) {
    margin.note({ code: "mods-unused", fighter: name, message: `The terms allow no mods, so ${name}'s do not count.` });
  }
  const stated = terms.health ?? sheet.health ?? (type === "brawl" ? BRAWL.health : undefined);
  const health = goal.to === "health" ? (stated ?? healthFor(type, dice, margin)) : 0;
  const damage = goal.to === "health" ? (sheet.damage ?? 0) : 0;
  if (damage > 0 && damage >= health) refuse("too-hurt", `${name} has no health left, and must be healed first.`);
  return freshFighter({
    name,
    side,
    role,
    dice,
    health,
    healthStated: stated !== undefined,
    damage,
    items: terms.mods ? mods.map((mod, index) => ({ ...mod, number: index + 1 })) : [],
    mayShift: sheet.shapeChanger !== false && !MATCH_TYPES[type].equalDice,
  });
}

function checkEqual(type: MatchType, fighters: readonly Fighter[]): void {
  const { label } = MATCH_TYPES[type];
  const dice = [...new Set(fighters.flatMap((each) => (each.dice === undefined ? [] : makeHand(each.dice))))];
  if (dice.length > 1) refuse("unequal-dice", `${label}: everyone must have the same dice, not ${listOf(dice)}.`);
  const health = [...new Set(fighters.map((each) => each.health))];
  if (type === "tournament-mass" && health.length > 1) {
    refuse("unequal-health", `${label}: everyone must have the same health, not ${listOf(health)}.`);
  }
}
