import { playSpar, resultOf, seededSpars } from "../test/rulebooks/custom/spars.ts";
import { type Measure, speedOver } from "./measure.ts";

const PASSES = 5;

/** Both sides play the same 1,000 fights through the referee, from the set-up to the ending. */
export function benchCustom(): Measure[] {
  return ["pride", "proctor"].map((id) => {
    const { rulebooks, spars } = seededSpars(id);
    const fights = (side: number) => spars.map((spar) => playSpar(rulebooks[side], spar.setups[side], spar));
    const [builtIn, file] = [0, 1].map((side) => JSON.stringify(fights(side).map(resultOf)));
    if (builtIn !== file) throw new Error(`The two ${id} spars differ.`);
    const job = (side: number) => (): void => {
      for (let pass = 0; pass < PASSES; pass++)
        for (const spar of spars) playSpar(rulebooks[side], spar.setups[side], spar);
    };
    return speedOver(`A ${id} spar as a rulebook file: speed over the built-in one`, 0.2, job(1), job(0));
  });
}
