import { type Counted, FaceCounts } from "../../odds/fairness.ts";
import type { History, Move } from "../../odds/history.ts";
import { rollerOf } from "../../odds/luck.ts";
import { oddsOf } from "../../odds/odds.ts";
import type { Position, RulebookName } from "../../odds/position.ts";
import type { Odds, Settings } from "../../odds/result.ts";
import { type Swings, swingsOf } from "../../odds/swings.ts";
import type { RecordEntry } from "../../record/entries.ts";
import type { Rulebook, Shelf } from "../../referee/rulebook.ts";
import { findRulebook } from "../../referee/setup.ts";
import { rulebookFrom } from "../../rulebooks/files.ts";
import { hashOf } from "../secrets.ts";

/** Work on chances as plain data, so that it can be sent to another thread. */
export type OddsJob =
  | ({ want: "odds"; rulebook: RulebookName } & Omit<Position, "rulebook">)
  | ({ want: "swings"; rulebook: RulebookName } & Omit<History, "rulebook">)
  | { want: "faces"; entries: string[]; names: string[]; only?: string | undefined; counts: Counted };

interface Results {
  odds: Odds;
  swings: Swings;
  faces: Counted;
}

export type OddsResult<Job extends OddsJob> = Results[Job["want"]];

/** The budget of one request. Time is the last resort, for rules whose every move is slow. */
const BUDGET = { moves: 250_000, work: 200_000_000, milliseconds: { odds: 5000, swings: 10_000 } };
const MOST_REMEMBERED = 2_000_000;

/** Everyone who watches a fight asks the same, and each chart has the last one's points. */
const remembered = new Map<string, Odds>();
let rememberedSize = 0;

export function runOddsJob<Job extends OddsJob>(job: Job, shelf: Shelf): OddsResult<Job> {
  return (job.want === "faces" ? countFaces(job) : workOut(job, shelf)) as OddsResult<Job>;
}

export function rulebookNamed(shelf: Shelf, { id, source }: RulebookName): Rulebook {
  return source === undefined ? findRulebook(shelf, id) : rulebookFrom(source);
}

function workOut(job: Exclude<OddsJob, { want: "faces" }>, shelf: Shelf): Odds | Swings {
  const until = performance.now() + BUDGET.milliseconds[job.want];
  const watch = (): boolean => performance.now() < until;
  const rulebook = rulebookNamed(shelf, job.rulebook);
  const ask = (position: Position, settings: Settings = {}): Odds => {
    const { setup, state, imposed } = position;
    const question = JSON.stringify([job.rulebook, setup.options, state, imposed, settings]);
    const key = hashOf(question);
    const odds = remembered.get(key) ?? oddsOf(position, settings);
    // A point at which a chart ran out of time would have too few fights for ever.
    if ((watch() || job.want === "odds") && !remembered.has(key)) remember(key, odds);
    return odds;
  };
  if (job.want === "swings") return swingsOf({ ...job, rulebook }, { watch }, ask);
  return ask({ ...job, rulebook }, { moves: BUDGET.moves, work: BUDGET.work, watch });
}

function remember(key: string, odds: Odds): void {
  rememberedSize += JSON.stringify(odds).length;
  if (rememberedSize > MOST_REMEMBERED) {
    remembered.clear();
    rememberedSize = 0;
  }
  remembered.set(key, odds);
}

/** Rolls that were taken back count too: they were rolled. */
function countFaces({ entries, names, only, counts: earlier }: OddsJob & { want: "faces" }): Counted {
  const counts = Object.assign(new FaceCounts(), earlier);
  const known = new Set(names);
  for (const text of entries) {
    const { action, rolls = [] } = JSON.parse(text) as RecordEntry & Partial<Move>;
    for (const pool of rolls) {
      const roller = rollerOf(pool, action?.by ?? "", names);
      if (only === undefined || roller === only) counts.add(known.has(roller) ? roller : undefined, pool);
    }
  }
  return { bySides: counts.bySides, byRoller: counts.byRoller };
}
