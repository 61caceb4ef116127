import { refuse } from "../../../basics/refusal.ts";
import type { Margin } from "../../../referee/desk.ts";
import { type Format, isAttempt, MATCH_TYPES, type MatchType } from "../match-types.ts";
import type { Options } from "../options.ts";
import type { Goal } from "../state.ts";
import type { HonorStrike, Terms } from "../terms.ts";

const HIGHEST_SPAR_TARGET = 100;
const WAR_ROUNDS = 10;

const illegal = (message: string): never => refuse("illegal-terms", message);

/** What the match is fought to. */
export function goalOf(type: MatchType, format: Format, terms: Terms, margin: Margin<Options>): Goal {
  const { target, rounds } = terms;
  if (format !== "single" || !MATCH_TYPES[type].points) {
    if (target !== undefined || rounds !== undefined) {
      illegal("This match is fought to health, so its terms cannot set a target or rounds.");
    }
    return { to: "health" };
  }
  if (target !== undefined && rounds !== undefined) illegal("A match is fought to a target or to rounds, not to both.");
  if (type === "war-match" && target !== undefined) illegal("A war match is fought to rounds, not to a target.");
  if (type === "war-match" || rounds !== undefined) return { to: "rounds", rounds: rounds ?? WAR_ROUNDS };
  const points = target ?? margin.assume("target");
  if (type === "spar" && points > HIGHEST_SPAR_TARGET) {
    illegal(`A spar is fought to at most ${HIGHEST_SPAR_TARGET} points, not ${points}.`);
  }
  return { to: "points", target: points };
}

/** The handbook grants the honor strike in spars, and is silent on these. */
export function honorStrikeIsAssumed(type: MatchType, terms: Terms): boolean {
  return terms.honorStrike === undefined && ["honor-match", "slave-match", "release-match"].includes(type);
}

export function honorStrikeOf(type: MatchType, goal: Goal, terms: Terms, options: Options): HonorStrike {
  const { honorStrike: agreed } = terms;
  const { lethal } = MATCH_TYPES[type];
  const toHealth = goal.to === "health";
  if (agreed === undefined) {
    if (lethal || isAttempt(type) || goal.to === "rounds") return "none";
    if (honorStrikeIsAssumed(type, terms) && !options.honorStrikeOutsideSpars) return "none";
    return toHealth ? "first-round" : "single";
  }
  if (agreed === "none") return agreed;
  if (lethal) illegal("No death match has an honor strike.");
  if (toHealth && agreed === "single") {
    illegal("In a fight to health the honor strike is first-round, last-round, any-round or none.");
  }
  if (!toHealth && agreed !== "single") illegal(`The ${agreed} honor strike is only for mass and team matches.`);
  return agreed;
}

/** Dice and health are the fighters' own, except where everyone may be made equal. */
export function checkSharedTerms(type: MatchType, { dice, health }: Terms): void {
  const { label, equalDice } = MATCH_TYPES[type];
  if (dice !== undefined && !equalDice && type !== "spar") {
    illegal(`${label}: fighters use their own dice, so the terms cannot set them.`);
  }
  if (health !== undefined && type !== "tournament-mass" && type !== "brawl") {
    illegal(`${label}: the terms cannot set everyone's health; put it on each fighter.`);
  }
}
