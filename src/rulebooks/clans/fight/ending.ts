import { listOf } from "../../../basics/wording.ts";
import { sum } from "../../../dice/source.ts";
import type { Ending } from "../../../referee/verdict.ts";
import type { Cat, State } from "../kinds.ts";
import { healthOf, isKnockedOut, isStanding } from "./cats.ts";

export const FORFEITED = "A fighter who yields or flees is out of the fight.";
export const DISQUALIFIED = "A fighter whom staff disqualify is out of the fight.";

const namesOf = (cats: readonly Cat[]): string[] => cats.map(({ name }) => name);

export function ending(state: State): Ending | undefined {
  const standing = state.cats.filter(isStanding);
  const sides = [...new Set(standing.map(({ side }) => side))];
  if (sides.length > 1) return sides.every((side) => state.stopping.includes(side)) ? stopped(state) : undefined;
  if (standing.some(({ blows }) => blows.some(({ parting }) => parting))) return undefined;
  if (standing.length === 0) return { outcome: "tie", winners: [], reason: "Nobody is left standing." };
  const winners = namesOf(state.cats.filter(({ side }) => side === sides[0]));
  const losers = state.cats.filter(({ side }) => side !== sides[0]);
  const reason = howTheyLost(losers);
  const lastToGo = losers.reduce((latest, cat) => ((cat.outAs ?? 0) > (latest.outAs ?? 0) ? cat : latest));
  if (lastToGo.status === "forfeited") return { outcome: "forfeit", winners, reason, rule: FORFEITED };
  if (lastToGo.status === "disqualified") return { outcome: "default", winners, reason, rule: DISQUALIFIED };
  return { outcome: "win", winners, reason };
}

function howTheyLost(losers: readonly Cat[]): string {
  const fates: [Cat[], string][] = [
    [losers.filter(isKnockedOut), "fell to 0 HP"],
    [losers.filter(({ status }) => status === "forfeited"), "gave up the fight"],
    [losers.filter(({ status }) => status === "disqualified"), "got disqualified"],
  ];
  const told = fates.filter(([cats]) => cats.length > 0).map(([cats, fate]) => `${listOf(namesOf(cats))} ${fate}`);
  return `${told.join("; ")}.`;
}

/** The side with the most HP left, unless two are level. */
export function healthiest(cats: readonly Cat[]): { side: string | undefined; totals: number[] } {
  const sides = [...new Set(cats.map(({ side }) => side))].map((side) => ({
    side,
    health: sum(cats.filter((cat) => cat.side === side).map((cat) => healthOf(cat) ?? 0)),
  }));
  const [first, second] = sides.sort((a, b) => b.health - a.health);
  const totals = sides.map(({ health }) => health);
  return { side: first?.health === second?.health ? undefined : first?.side, totals };
}

function stopped({ cats }: State): Ending {
  const { side, totals } = healthiest(cats.filter(isStanding));
  const reason = `The fight was stopped by agreement, at ${totals.join(" HP to ")} HP.`;
  const rule = "When a fight stops early, the side with more HP wins.";
  if (side === undefined) return { outcome: "tie", winners: [], reason, rule };
  return { outcome: "win", winners: namesOf(cats.filter((cat) => cat.side === side)), reason, rule };
}
