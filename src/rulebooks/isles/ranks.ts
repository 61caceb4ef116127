import * as z from "zod";
import { foldName } from "../../basics/names.ts";

/** Each guild rank, and the face of a d20 at which its holder spots an assassin. */
export const SPOTS_AT = {
  private: 18,
  sergeant: 18,
  lieutenant: 17,
  captain: 17,
  major: 16,
  colonel: 16,
  general: 16,
  "legion-commander": 15,
  "division-commander": 15,
  "second-in-command": 14,
  "guild-commander": 14,
} as const;

export type Rank = keyof typeof SPOTS_AT;

export function ranks(): Rank[] {
  return Object.keys(SPOTS_AT) as Rank[];
}

export const SHORT_RANKS: Record<Rank, string> = {
  private: "pvt",
  sergeant: "sgt",
  lieutenant: "lt",
  captain: "capt",
  major: "maj",
  colonel: "col",
  general: "gen",
  "legion-commander": "lc",
  "division-commander": "dc",
  "second-in-command": "sic",
  "guild-commander": "gc",
};

/** "Second in Command" and "SiC" are both `second-in-command`. */
function spellRank(typed: unknown): unknown {
  if (typeof typed !== "string") return typed;
  const folded = foldName(typed);
  return ranks().find((rank) => foldName(rank) === folded || SHORT_RANKS[rank] === folded) ?? typed;
}

export function rankSchema(): z.ZodType<Rank, unknown> {
  return z.preprocess(spellRank, z.enum(ranks()));
}

export function makeRank(rank: Rank): string {
  return rank.replaceAll("-", " ");
}
