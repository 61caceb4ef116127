interface MatchRules {
  label: string;
  summary: string;
  /** Who may meet in it: two fighters, three or more each for themselves, or two teams. */
  formats: readonly Format[];
  /** What a point of difference, or a side of the highest dice, is worth. A war match's is a house option. */
  multiplier: number;
  /** Two fighters play to points or rounds, rather than to health. */
  points?: true;
  /** Whoever is put out is dead. */
  lethal?: true;
  equalDice?: true;
  /** It needs a certified proctor who is not one of the fighters. */
  certified?: true;
}

export type Format = "single" | "mass" | "team";

const TYPES = {
  spar: {
    label: "Spar",
    summary: "Two fighters, to at most 100 points, with at most 4 dice of 90 sides.",
    formats: ["single"],
    multiplier: 5,
    points: true,
  },
  "mass-spar": {
    label: "Mass spar",
    summary: "Three or more, each for themselves, until one is left standing.",
    formats: ["mass"],
    multiplier: 5,
  },
  "tournament-mass": {
    label: "Tournament mass spar",
    summary: "A mass spar in which everyone has the same dice and health.",
    formats: ["mass"],
    multiplier: 5,
    equalDice: true,
    certified: true,
  },
  "team-spar": {
    label: "Team spar",
    summary: "Two teams of any size, until one team is out.",
    formats: ["team"],
    multiplier: 5,
  },
  "honor-match": {
    label: "Honor match",
    summary: "Two fighters with equal dice settle a slight, to points or to rounds.",
    formats: ["single"],
    multiplier: 10,
    points: true,
    equalDice: true,
    certified: true,
  },
  "slave-match": {
    label: "Slave match",
    summary: "The loser serves the winner for a term. Two play to points; more play to health.",
    formats: ["single", "mass", "team"],
    multiplier: 10,
    points: true,
  },
  "release-match": {
    label: "Release match",
    summary: "Ends a term of service early if the servant, or a champion, wins. With more than two it is a team match.",
    formats: ["single", "team"],
    multiplier: 10,
    points: true,
  },
  "death-match": {
    label: "Death match",
    summary: "To health, with no honor strike. Whoever is put out is dead for good.",
    formats: ["single", "mass", "team"],
    multiplier: 25,
    lethal: true,
    certified: true,
  },
  "war-match": {
    label: "War match",
    summary: "Two fighters, ten rounds, and the higher total wins. More than two fight a melee to health.",
    formats: ["single", "mass", "team"],
    multiplier: 10,
    points: true,
    certified: true,
  },
  assassination: {
    label: "Assassination",
    summary: "Perception rolls, one strike, then escape, flight or a death match. The first fighter is the assassin.",
    formats: ["single", "team"],
    multiplier: 25,
    lethal: true,
  },
  kidnap: {
    label: "Kidnap",
    summary: "Like an assassination, but half health subdues, and a fight back is a slave match to full health.",
    formats: ["single", "team"],
    multiplier: 10,
  },
  brawl: {
    label: "Brawl",
    summary: "For fun and no XP: everyone has 3d30 and 30 health.",
    formats: ["single", "mass"],
    multiplier: 0,
    equalDice: true,
  },
  aggress: {
    label: "Aggress",
    summary: "A death match for no XP against an offender, who is the first fighter: a home defence, or a murder.",
    formats: ["single", "team"],
    multiplier: 0,
    lethal: true,
  },
} as const satisfies Record<string, MatchRules>;

export type MatchType = keyof typeof TYPES;

export const MATCH_TYPES: Record<MatchType, MatchRules> = TYPES;

export function matchTypeNames(): MatchType[] {
  return Object.keys(MATCH_TYPES) as MatchType[];
}

/** It opens by stealth rather than by initiative. */
export function isAttempt(type: string): boolean {
  return type === "assassination" || type === "kidnap";
}
