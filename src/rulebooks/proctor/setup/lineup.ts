import { foldName } from "../../../basics/names.ts";
import { refuse } from "../../../basics/refusal.ts";
import type { Character } from "../../../referee/books.ts";
import { type Format, isAttempt, MATCH_TYPES, type MatchType } from "../match-types.ts";
import type { Role, Sheet } from "../sheet.ts";

type Entrant = Character<Sheet>;
export type Seated = Entrant & { side: string };

export interface Lineup {
  format: Format;
  fighters: Seated[];
}

const DEFENDERS = "defenders";

/** Who is on whose side, and in what part. */
export function lineUp(type: MatchType, entrants: readonly Entrant[]): Lineup {
  const { label, formats } = MATCH_TYPES[type];
  const wrongSize = (needs: string): never =>
    refuse("wrong-fighters", `${label}: ${needs}, but the list has ${entrants.length}.`);
  if (entrants.length < 3 && !formats.includes("single")) wrongSize("it takes three or more fighters");
  if (entrants.length < 2) wrongSize("it takes at least two fighters");
  if (entrants.length > 2 && formats.every((format) => format === "single")) wrongSize("it takes two fighters");

  const cast = castOf(type, entrants);
  if (entrants.length === 2) return { format: "single", fighters: cast.map(alone) };
  const sides = new Set(cast.flatMap(({ side }) => (side === undefined ? [] : foldName(side))));
  const eachAlone = sides.size === 0 || sides.size === cast.length;
  if (eachAlone && formats.includes("mass")) return { format: "mass", fighters: cast.map(alone) };
  if (!formats.includes("team")) refuse("wrong-sides", `${label}: it has no teams; leave out side, or use team-spar.`);
  if (sides.size !== 2 || cast.some(({ side }) => side === undefined)) {
    refuse("wrong-sides", `${label}: teams need exactly two sides, with a side for every fighter.`);
  }
  return { format: "team", fighters: cast.map((fighter) => ({ ...fighter, side: spelling(fighter, cast) })) };
}

function alone(fighter: Entrant): Seated {
  return { ...fighter, side: fighter.name };
}

/** "Red" and "red" are one team, spelt as it was first. */
function spelling({ side = "" }: Entrant, cast: readonly Entrant[]): string {
  return cast.find((each) => foldName(each.side ?? "") === foldName(side))?.side ?? side;
}

function castOf(type: MatchType, entrants: readonly Entrant[]): Entrant[] {
  if (isAttempt(type)) return attemptCast(entrants);
  if (type === "aggress") return against("offender", entrants, DEFENDERS);
  if (type === "release-match") return against("owner", entrants, "challengers");
  return entrants.map((fighter) => ({ ...fighter, role: undefined }));
}

/** The first fighter plays the part unless a sheet says who does. Without sides, all but bodyguards are against them. */
function against(role: Role, entrants: readonly Entrant[], others: string): Entrant[] {
  const named = entrants.filter((fighter) => fighter.role === role);
  if (named.length > 1) refuse("wrong-roles", `Only one fighter can be the ${role}.`);
  const lead = named[0] ?? entrants[0];
  const sided = entrants.some(({ side }) => side !== undefined);
  return entrants.map((fighter) => {
    const withLead = fighter === lead || (role === "owner" && fighter.role === "bodyguard");
    const usualSide = withLead ? role : others;
    return { ...fighter, role: fighter === lead ? role : undefined, side: sided ? fighter.side : usualSide };
  });
}

/** Unless the sheets say otherwise: the first fighter's side are the assassins, then come the target and bodyguards. */
function attemptCast(entrants: readonly Entrant[]): Entrant[] {
  const lead = entrants.find(({ role }) => role === "assassin") ?? entrants.find(({ role }) => role === undefined);
  const withLead = ({ side }: Entrant): boolean => side !== undefined && foldName(side) === foldName(lead?.side ?? "");
  const assassins = entrants.filter(
    (each) => each === lead || each.role === "assassin" || (!each.role && withLead(each)),
  );
  const others = entrants.filter((each) => !assassins.includes(each));
  const targets = others.filter(({ role }) => role === "target");
  const target = targets[0] ?? others.find(({ role }) => role !== "bodyguard");
  if (assassins.length === 0 || target === undefined || targets.length > 1) {
    refuse("wrong-roles", "An attempt needs at least one assassin and exactly one target.");
  }
  return entrants.map((fighter) =>
    assassins.includes(fighter)
      ? { ...fighter, role: "assassin", side: "assassins" }
      : { ...fighter, role: fighter === target ? "target" : "bodyguard", side: DEFENDERS },
  );
}
