import { Refusal } from "../../../src/basics/refusal.ts";
import { seededDice } from "../../../src/dice/random.ts";
import { begin, evenSetup } from "../../../src/odds/inspection/casts.ts";
import { oddsOf } from "../../../src/odds/odds.ts";
import type { Odds } from "../../../src/odds/result.ts";
import type { RawSetup } from "../../../src/referee/setup.ts";
import { rulebookFileFrom } from "../../../src/rulebooks/files.ts";
import { serveJob } from "../ui/job.ts";

export interface Matchup {
  text: string;
  /** Like fighters, when absent. */
  setup: RawSetup | undefined;
}

/** Few enough for the odds to keep up with the typing. */
const MOVES = 150_000;

serveJob<Matchup, Odds>(({ text, setup: given }, report) => {
  const file = rulebookFileFrom(text);
  const setup = given ?? evenSetup(file, seededDice(1));
  const fight = setup instanceof Refusal ? setup : begin(file.rulebook, setup);
  if (fight instanceof Refusal) throw fight;
  return oddsOf(fight, { moves: MOVES, watch: (part) => report({ doing: "Working out the odds", part }) });
});
