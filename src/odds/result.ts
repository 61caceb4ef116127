export interface Odds {
  method: "exact" | "simulated";
  /** A fighter wins when its side does. */
  win: Record<string, number>;
  tie: number;
  /** Any other endings, by outcome. `endless` is for fights that did not end, and `stuck` where nobody could go on. */
  other?: Record<string, number>;
  /** On average: the round in which the fight ends, or the moves still to come. */
  length: number;
  lengthIn: "rounds" | "moves";
  /** What going first adds to the first fighter's chance to win, while that is still open. */
  edge?: number | undefined;
  runs?: number;
  policy?: string;
  /** The half-width of the widest 95% interval. */
  margin?: number;
  seed?: number;
  /** How the fighters were taken to play, and why the answer is not exact. */
  notes: string[];
}

export interface Settings {
  /** How many fights to simulate. */
  runs?: number | undefined;
  seed?: number | undefined;
  policy?: string | undefined;
  /** Simulate even where there is an exact answer. */
  simulate?: boolean | undefined;
  /** The budget of a simulation: it stops once its fights have had this many moves. There is none when `runs` is given. */
  moves?: number | undefined;
  /** The budget of an exact model, in steps of arithmetic. */
  work?: number | undefined;
  /** Hears how far the work is, from 0 to 1. Returning false ends it, with the answer so far. */
  watch?: ((share: number) => unknown) | undefined;
}
