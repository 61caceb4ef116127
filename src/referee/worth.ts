import type { Pool } from "../dice/source.ts";

/** What one die came to, in a word or a figure to print under it. */
export interface Worth {
  face: number;
  text: string;
  tone?: "good" | "bad" | "dropped" | undefined;
  /** Its pool's label, where the same face could be worth something else in another. */
  pool?: string;
}

/** Dice as they fell, each with what it scored if the rulebook says. */
export interface ScoredPool extends Pool {
  worth: (Pick<Worth, "text" | "tone"> | null)[];
}

export function points(face: number, scored: number): Worth {
  return scored > 0 ? { face, text: `+${scored}`, tone: "good" } : { face, text: "miss" };
}

/** Gives each die the first worth for its face that no earlier die has taken. */
export function scoredPools(rolls: readonly Pool[], worths: readonly Worth[]): ScoredPool[] {
  const left = [...worths];
  return rolls.map((roll) => ({
    ...roll,
    worth: roll.faces.map((face) => {
      const at = left.findIndex((each) => each.face === face && (each.pool ?? roll.label) === roll.label);
      const [found] = at < 0 ? [] : left.splice(at, 1);
      return found ? { text: found.text, tone: found.tone } : null;
    }),
  }));
}
