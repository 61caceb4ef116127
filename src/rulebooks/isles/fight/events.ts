import type { Pool } from "../../../dice/source.ts";
import type { FightEvent } from "../../../referee/rulebook.ts";
import type { Ending } from "../../../referee/verdict.ts";
import type { Ability, DiceSet } from "../abilities.ts";
import type { Rank } from "../ranks.ts";
import type { Spell } from "../steps.ts";
import type { Disarming, Fighter, HeldSpell, Stage, State, Turn } from "./state.ts";

/** A lone die that fails is a `miss`. */
export type Grade = "dual" | "single" | "botch" | "miss";

/** Dice as they fell, and what they were for. */
export interface Thrown {
  by: string;
  ability: Ability;
  pools: Pool[];
  grade?: Grade | undefined;
  spell?: Spell | undefined;
}

/** Where the fighters stand after a change: both scores in a duel, otherwise one fighter's health. */
export type Tallies = { scores: [string, number][] } | { health: number };

interface Blow extends Thrown {
  target: string;
  /** Each die's points on the chart. */
  points: number[];
  bonus: number;
  dodged: number;
  hampered: number;
  damage: number;
}

type Happening =
  | { kind: "initiative"; by: string; face: number }
  | { kind: "order"; order: string[]; opening?: State["opening"] }
  | { kind: "stage"; stage: Stage }
  | { kind: "dice"; by: string; ability: Ability; set: DiceSet }
  | { kind: "resumed"; taken: [string, number][] }
  | { kind: "turn"; turn: Turn }
  | { kind: "turn-begun"; by: string }
  | { kind: "turn-lost"; by: string }
  | { kind: "passed"; by: string }
  | ({ kind: "roll" } & Thrown)
  | ({ kind: "blow"; after: Tallies } & Blow)
  | { kind: "approach"; by: string; exposed: boolean }
  | { kind: "stealth-botch"; by: string; now: DiceSet }
  | { kind: "observing"; by: string; target?: string | undefined }
  | { kind: "edge"; by: string; sides: number }
  | { kind: "disarmed"; target: string; own: boolean }
  | { kind: "disarming"; disarming: Disarming }
  | { kind: "disarm-called"; proctor: string; disarming: Disarming }
  | { kind: "rearmed"; by: string; turn?: Turn }
  | { kind: "dodging"; by: string; die: 1 | 2; face: number; avoids: number }
  | { kind: "hampering"; by: string; points: number }
  | { kind: "halved"; by: string }
  | { kind: "spell-held"; by: string; spell: HeldSpell }
  | { kind: "spell-ended"; by: string; spell: HeldSpell }
  | { kind: "hold-used"; by: string }
  | { kind: "held"; target: string; heldIn: number }
  | { kind: "backlash"; target: string; damage: number; after: Tallies }
  | { kind: "healed"; target: string; points: number; after: Tallies }
  | { kind: "perception"; by: string; face: number; rank: Rank; needs: number }
  | { kind: "strike"; by: string; target: string; faces: number[]; result: "botch" | "hit" | "kill" }
  | { kind: "chose"; by: string; choice: "flee" | "fight" }
  | { kind: "guards"; by: string; assassin: string; face: number; first: "guards" | "assassin" | "unseen" }
  | { kind: "out"; target: string; how: NonNullable<Fighter["out"]>; dead: boolean }
  | { kind: "extra-round" }
  | { kind: "end"; ending: Ending };

export type IslesEvent = FightEvent & Happening;
export type EventOf<Kind extends Happening["kind"]> = Extract<IslesEvent, { kind: Kind }>;
