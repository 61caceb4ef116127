import { allCommonest } from "../../../basics/commonest.ts";
import type { Reading } from "../../../referee/reading.ts";
import { CHALLENGES, FIGHT_TYPES, type FightType } from "../challenges.ts";
import type { PrideKinds } from "../state.ts";
import type { Move } from "./bouts.ts";
import { rollsToFight } from "./entries.ts";

export type PrideReading = Reading<PrideKinds>;

/** The values that occur most often, the earliest first. */
/** The type of fight, and its rounds where the footers give another number than the type's. */
export function readTerms(moves: readonly Move[], reading: PrideReading): { type: FightType; rounds?: number } {
  if (reading.given.type !== undefined) return { type: reading.given.type as FightType };
  const { place } = moves[0] as Move;
  const [stated] = allCommonest(moves.flatMap(({ rounds }) => rounds || []));
  const named = allCommonest(moves.flatMap(({ types }) => types ?? []));
  const fitting = (types: FightType[]): FightType[] => types.filter((type) => CHALLENGES[type].rounds === stated);
  const choices =
    [fitting(named), named, fitting(likeliestFirst(moves))].find((types) => types.length > 0) ?? longEnough(moves);
  const type = reading.choose({
    topic: "type",
    place,
    ask: "What type of fight is this?",
    choices,
    assuming: `The footers do not settle the type of fight, so it was taken to be ${choices[0]}.`,
  });
  const usual = CHALLENGES[type].rounds;
  if (stated === undefined || stated === usual || reading.given.terms.rounds !== undefined) return { type };
  const ask = `The footers count ${stated} rounds, but this type of fight has ${usual}. How many were agreed?`;
  const rounds = Number(reading.choose({ topic: "rounds", place, ask, choices: [String(usual), String(stated)] }));
  return rounds === usual ? { type } : { type, rounds };
}

/** With more than two lions, only the types that others may join. */
function likeliestFirst(moves: readonly Move[]): FightType[] {
  const crowded = new Set(moves.filter(rollsToFight).map(({ lion }) => lion)).size > 2;
  return [...new Set<FightType>(["dominance", ...FIGHT_TYPES])].filter((type) => !crowded || CHALLENGES[type].open);
}

function longEnough(moves: readonly Move[]): FightType[] {
  const posters = moves.filter(rollsToFight).map(({ lion }) => lion);
  const [busiest] = allCommonest(posters);
  const posts = posters.filter((lion) => lion === busiest).length / (busiest === "" ? 2 : 1);
  const types = likeliestFirst(moves);
  const enough = types.filter((type) => CHALLENGES[type].rounds >= posts);
  return enough.length > 0 ? enough : types;
}
