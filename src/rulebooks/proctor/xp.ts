import { sameName } from "../../basics/names.ts";
import { counted, listOf } from "../../basics/wording.ts";
import { sum } from "../../dice/source.ts";
import type { Margin } from "../../referee/desk.ts";
import type { Ending } from "../../referee/verdict.ts";
import { MATCH_TYPES } from "./match-types.ts";
import type { Options } from "./options.ts";
import { type Fighter, inAttempt, namesOf, type State } from "./state.ts";

const LOSERS_XP = 5;
const PROCTORS_XP = 25;
const ASSASSINS_BONUS = 50;
const KIDNAPPERS_BONUS = 25;

/** Those who share the prize: the winners who are still standing, or all of them if staff chose winners who fell. */
export function victorsOf(state: State, ending: Ending): Fighter[] {
  const winners = state.fighters.filter(({ name }) => ending.winners.includes(name));
  const survivors = winners.filter(({ status }) => status === "in");
  return survivors.length > 0 ? survivors : winners;
}

export function losersOf(state: State, ending: Ending): Fighter[] {
  return state.fighters.filter(({ name }) => !ending.winners.includes(name));
}

/** Death follows the ending, which staff may have overruled. */
export function diesIn(state: State, ending: Ending, fighter: Fighter): boolean {
  if (ending.outcome === "void" || victorsOf(state, ending).includes(fighter)) return false;
  const beaten = ending.outcome === "win" && !ending.winners.includes(fighter.name) && fighter.status === "in";
  return fighter.dead || (beaten && state.type === "death-match");
}

function multiplierOf({ type, options }: State): number {
  return type === "war-match" ? options.warXpMultiplier : MATCH_TYPES[type].multiplier;
}

/** One-on-one, and in an attempt that the first strike settles, the prize goes by the difference in the score. */
function paysByDifference(state: State): boolean {
  return state.format === "single" || inAttempt(state);
}

/** How far ahead the winners finished. One who wins from behind, by a forfeit or an instant, has no lead. */
export function leadOf(state: State, ending: Ending): number {
  const capped = state.options.deathMatchDifference === "capped";
  const suffered = ({ taken, health }: Fighter): number => (capped ? Math.min(taken, health) : taken);
  const merit = (fighter: Fighter): number => (state.goal.to === "health" ? -suffered(fighter) : fighter.score);
  const winners = state.fighters.filter(({ name }) => ending.winners.includes(name));
  return Math.max(0, sum(winners.map(merit)) - sum(losersOf(state, ending).map(merit)));
}

function leftIdle({ status, attackedIn }: Fighter): boolean {
  return status !== "in" && status !== "out" && attackedIn === 0;
}

function addsToPrize(state: State, fighter: Fighter): boolean {
  return !leftIdle(fighter) || (fighter.dead && state.options.idleDeadCount);
}

/** The whole value of the match. For a mass that nobody won, it is what a winner would have had. */
function prizeOf(state: State, ending: Ending): number {
  if (paysByDifference(state)) return leadOf(state, ending) * multiplierOf(state);
  const { highestSides, beaten } = stakesOf(state, ending);
  return highestSides * beaten * multiplierOf(state);
}

function stakesOf(state: State, ending: Ending): { highestSides: number; beaten: number } {
  const counts = (fighter: Fighter): boolean => addsToPrize(state, fighter);
  const all = state.fighters.filter(counts);
  const beaten =
    ending.winners.length > 0
      ? losersOf(state, ending).filter(counts)
      : all.filter(({ side }) => side !== all[0]?.side);
  const measured = state.format === "team" ? beaten : all;
  const highestSides = Math.max(0, ...measured.map(({ dice }) => dice?.sides ?? 0));
  return { highestSides, beaten: beaten.length };
}

/** "XP: a lead of 12 × 5 = 60 for Ash." */
export function prizeInWords(state: State, ending: Ending): string | undefined {
  const victors = victorsOf(state, ending);
  if (earnsNothing(state, ending) || victors.length === 0) return undefined;
  const { highestSides, beaten } = stakesOf(state, ending);
  const base = paysByDifference(state)
    ? `a lead of ${leadOf(state, ending)}`
    : `${counted(beaten, "opponent")} × ${highestSides} sides`;
  const whose = `${victors.length > 1 ? ", shared by" : " for"} ${listOf(namesOf(victors))}`;
  const bonus = Math.max(...victors.map((victor) => bonusOf(state, ending, victor)));
  const more = bonus > 0 ? `, and ${bonus} more for the ${state.type}` : "";
  const idle = paysByDifference(state) ? [] : state.fighters.filter((fighter) => !addsToPrize(state, fighter));
  const without = idle.length > 0 ? ` ${listOf(namesOf(idle))} never attacked, which adds nothing to the prize.` : "";
  return `XP: ${base} × ${multiplierOf(state)} = ${prizeOf(state, ending)}${whose}${more}.${without}`;
}

function earnsNothing(state: State, { outcome }: Ending): boolean {
  return MATCH_TYPES[state.type].multiplier === 0 || outcome === "void" || outcome === "escape";
}

export function xpOf(state: State, ending: Ending, fighter: Fighter): number {
  if (earnsNothing(state, ending)) return 0;
  const victors = victorsOf(state, ending);
  if (victors.includes(fighter)) {
    return Math.floor(prizeOf(state, ending) / victors.length) + bonusOf(state, ending, fighter);
  }
  const stayed = fighter.status === "in" || fighter.status === "out";
  return stayed && !diesIn(state, ending, fighter) ? LOSERS_XP : 0;
}

function bonusOf(state: State, ending: Ending, { role }: Fighter): number {
  const target = state.fighters.find((fighter) => fighter.role === "target");
  if (role !== "assassin" || target === undefined) return 0;
  if (state.type === "kidnap") return target.status === "out" ? KIDNAPPERS_BONUS : 0;
  return diesIn(state, ending, target) ? ASSASSINS_BONUS : 0;
}

/** Only a certified proctor who is not one of the fighters earns anything. */
export function proctorsXp(state: State, ending: Ending): number {
  const { proctor = "", terms, fighters, format, type } = state;
  const neutral = !fighters.some(({ name }) => sameName(name, proctor));
  if (!neutral || !terms.certifiedProctor || earnsNothing(state, ending)) return 0;
  if (format === "single") return MATCH_TYPES[type].certified ? PROCTORS_XP : 0;
  return terms.mods ? Math.floor(prizeOf(state, ending) / 10) : PROCTORS_XP;
}

/** Lists what this ending's XP leans on. */
export function assumeForXp(state: State, ending: Ending, margin: Margin<Options>): void {
  if (earnsNothing(state, ending) || ending.winners.length === 0) return;
  if (state.type === "war-match") margin.assume("warXpMultiplier");
  if (paysByDifference(state)) {
    if (state.goal.to === "health") margin.assume("deathMatchDifference");
    return;
  }
  if (state.fighters.some((fighter) => fighter.dead && leftIdle(fighter))) margin.assume("idleDeadCount");
  for (const { name } of state.fighters.filter((fighter) => fighter.dice === undefined && !leftIdle(fighter))) {
    const message = `${name}'s dice were never shown. If they have the most sides, the prize is higher.`;
    margin.note({ code: "unknown-dice", fighter: name, message });
  }
}
