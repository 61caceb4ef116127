export interface Challenge {
  title: string;
  summary: string;
  rounds: number;
  /** Other lions may join. */
  open?: boolean;
  /** The loser is wounded, and the winner may be. */
  wound?: "minor" | "major";
  /** A parent may step in for a cub. */
  harmsCubs?: boolean;
  /** It is fought over a character, who then has a cooldown. */
  overSomeone?: boolean;
  /** Whether a lion called to a new thread has to come. Absent where the rules do not say. */
  summons?: "binding" | "ignorable";
}

const TABLE = {
  spar: { title: "Practice spar", summary: "Practice, one against one.", rounds: 3 },
  dominance: {
    title: "Dominance",
    summary: "For dominance; others may join.",
    rounds: 3,
    open: true,
    summons: "ignorable",
  },
  rank: {
    title: "Rank challenge",
    summary: "For a rank in the lions' own pride, one against one.",
    rounds: 3,
    summons: "binding",
  },
  theft: {
    title: "Theft",
    summary: "To steal a member of another pride; others may join.",
    rounds: 3,
    open: true,
    overSomeone: true,
    summons: "binding",
  },
  claim: {
    title: "Claim",
    summary: "To claim a rogue or a cub; others may join.",
    rounds: 3,
    open: true,
    overSomeone: true,
    summons: "binding",
  },
  imprisonment: {
    title: "Imprisonment",
    summary: "To take a prisoner in a raid or a war, one against one.",
    rounds: 3,
    overSomeone: true,
  },
  freedom: {
    title: "Freedom",
    summary: "To free a prisoner; others may join.",
    rounds: 3,
    open: true,
    overSomeone: true,
  },
  "minor-maim": {
    title: "Minor maim",
    summary: "To maim lightly, one against one. Wounds last 2 weeks.",
    rounds: 4,
    wound: "minor",
    harmsCubs: true,
    summons: "ignorable",
  },
  "major-maim": {
    title: "Major maim",
    summary: "To maim badly, one against one. Wounds last 4 weeks.",
    rounds: 4,
    wound: "major",
    harmsCubs: true,
    summons: "ignorable",
  },
  "pride-challenge": {
    title: "Pride challenge",
    summary: "For a leader's pride, one against one. Wounds last 2 weeks.",
    rounds: 5,
    wound: "minor",
    summons: "binding",
  },
  "death-match": {
    title: "Death match",
    summary: "For a death grip, one against one. Wounds last 4 weeks.",
    rounds: 7,
    wound: "major",
    harmsCubs: true,
    summons: "ignorable",
  },
} satisfies Record<string, Challenge>;

export type FightType = keyof typeof TABLE;
export const CHALLENGES: Record<FightType, Challenge> = TABLE;
export const FIGHT_TYPES = Object.keys(TABLE) as FightType[];
