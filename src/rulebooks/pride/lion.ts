import { refuse } from "../../basics/refusal.ts";
import { nearest } from "../../basics/wording.ts";
import type { Character } from "../../referee/books.ts";
import {
  afterWoundsAndFatigue,
  byAgeAndSize,
  FEWEST_DICE,
  makePools,
  NONE,
  POOLS,
  type Pools,
  parsePools,
  plus,
  strength,
} from "./pools.ts";
import { levelIn, parsePerk, type Sheet, TRADES } from "./sheet.ts";
import type { Lion, PrideMargin, Side } from "./state.ts";

const PRIME_MONTHS = 60;

export function statesDice({ dice, ageMonths, size }: Sheet): boolean {
  return (dice ?? ageMonths ?? size) !== undefined;
}

/** The dice on a lion's profile: age, size and perks. */
export function profileOf(sheet: Character<Sheet>, margin: PrideMargin): Pools {
  if (sheet.dice !== undefined) return parsePools(sheet.dice);
  let dice = byAgeAndSize(sheet.ageMonths ?? PRIME_MONTHS, sheet.size ?? "medium");
  for (const written of sheet.perks) {
    const { trade, level } = parsePerk(written);
    const listed = margin.assume("perks").map((perk) => ({ ...perk, ...parsePerk(perk.name) }));
    const ofTrade = listed.filter((perk) => perk.trade === trade);
    dice = ofTrade.filter((perk) => perk.level <= level).reduce(plus, dice);
    if (ofTrade.length > 0 || TRADES.some((known) => known === trade)) continue;
    const meant = nearest(trade, TRADES);
    const hint = meant === undefined ? "list it under the house option perks if it should" : `was "${meant}" meant?`;
    const message = `${sheet.name}'s perk "${written}" is not one that the rules name, so it changes nothing (${hint}).`;
    margin.note({ code: "unknown-perk", message, fighter: sheet.name });
  }
  return dice;
}

export function escapeDiceOf(sheet: Sheet): number {
  return levelIn(sheet, "sleuth") >= 3 ? 2 : 1;
}

/** A lion as it enters a fight. Its dice do not change from here on. */
export function lionOf(sheet: Character<Sheet>, side: Side, margin: PrideMargin): Lion {
  const { name, player, pride, parents, fightsFought } = sheet;
  const profile = profileOf(sheet, margin);
  const entitled = afterWoundsAndFatigue(profile, sheet.wounded, fightsFought);
  if (sheet.dice === undefined && sheet.ageMonths === undefined) {
    const message = `${name}'s dice and age are not known, so it is taken for a lion in its prime: ${makePools(profile)}.`;
    margin.note({ code: "assumed", message, fighter: name });
  } else if (sheet.dice === undefined && sheet.size === undefined) {
    const message = `${name}'s size is not known, so it is taken to be medium: ${makePools(profile)}.`;
    margin.note({ code: "assumed", message, fighter: name });
  }
  if (
    strength(entitled) < FEWEST_DICE &&
    !sheet.permitted &&
    (fightsFought > 0 || margin.assume("weakFirstFight") === "refused")
  ) {
    refuse(
      "too-tired",
      `${name} is down to ${makePools(entitled)}, and a lion with under ${FEWEST_DICE} hit and dodge dice is out for the rest of the thread.`,
    );
  }
  const dice = sheet.reducedTo === undefined ? entitled : parsePools(sheet.reducedTo);
  if (POOLS.some((pool) => dice[pool] > entitled[pool])) {
    refuse(
      "wrong-dice",
      `${name} has ${makePools(entitled)} and cannot fight with ${makePools(dice)}: dice may only be reduced.`,
    );
  }
  return {
    name,
    side,
    player,
    pride,
    parents,
    cub: (sheet.ageMonths ?? PRIME_MONTHS) < 12,
    profile,
    dice,
    tiredTo: fightsFought > 0 ? strength(entitled) : undefined,
    escapeDice: escapeDiceOf(sheet),
    escapesBefore: sheet.escapesTried,
    escapes: 0,
    answered: false,
    posts: 0,
    successes: NONE,
    waives: false,
  };
}
