import { parseRoll } from "../../../src/dice/notation.ts";
import { type RollOdds, rollOdds } from "../../../src/dice/odds.ts";
import { serveJob } from "../ui/job.ts";

serveJob<string, RollOdds>((roll) => rollOdds(parseRoll(roll)));
