import { attempt, Refusal } from "../basics/refusal.ts";
import type { Remark, Verdict } from "../referee/verdict.ts";
import { type Answers, Chooser, type OpenDoubt, questionOf } from "./doubts.ts";
import type { Reached } from "./reading.ts";
import { WrongRequest } from "./request.ts";
import { sameResult, sameWinner, undecided } from "./results.ts";

/** A fight is replayed at most this often, and less when it is long. What is left untried is asked. */
const MAX_READINGS = 500;
const MAX_POSTS_REPLAYED = 50_000;

/** A departure from the likeliest choice. */
interface Turning {
  doubt: OpenDoubt;
  choice: string;
}

interface Tried {
  turnings: Turning[];
  open: OpenDoubt[];
  reached: Reached | Refusal;
}

/**
 * Reads a fight the likeliest way, then every other way, fewest departures first.
 * A doubt becomes a question when some reading of it changes the result.
 */
export function weighReadings(read: (chooser: Chooser) => Reached, answers: Answers, posts: number): Reached | Refusal {
  const tryOut = (turnings: Turning[]): Tried => {
    const chooser = new Chooser(answers, new Map(turnings.map(({ doubt, choice }) => [doubt.id, choice])));
    const reached = attempt(() => read(chooser));
    if (reached instanceof WrongRequest) throw reached;
    return { turnings, open: chooser.open, reached };
  };
  const likeliest = tryOut([]);
  const budget = Math.max(8, Math.min(MAX_READINGS, Math.floor(MAX_POSTS_REPLAYED / posts)));
  const { tried, deciding } = search(likeliest, tryOut, budget);
  const [first, ...others] = tried.flatMap(({ reached }) => (reached instanceof Refusal ? [] : [reached]));
  if (first === undefined) return likeliest.reached;
  const asked = toAsk(likeliest, tried, deciding);
  if (asked.length === 0) return { ...first, verdict: withNotes(first.verdict, likeliest.open) };
  const verdicts = others.map(({ verdict }) => verdict);
  return { ...first, fight: undefined, verdict: undecided(first.verdict, verdicts, asked.map(questionOf)) };
}

function search(
  likeliest: Tried,
  tryOut: (turnings: Turning[]) => Tried,
  budget: number,
): { tried: Tried[]; deciding: Set<string> } {
  const tried = [likeliest];
  const deciding = new Set<string>();
  for (const turnings of untried(tried, deciding)) {
    if (tried.length > budget) return { tried, deciding: deciding.size > 0 ? deciding : unsettled(likeliest) };
    const reading = tryOut(turnings);
    tried.push(reading);
    if (!agree(likeliest, reading)) for (const { doubt } of turnings) deciding.add(doubt.id);
  }
  return { tried, deciding };
}

/** Both lists grow while this walks them, which makes the search breadth first, and stops it once there is a question. */
function* untried(tried: readonly Tried[], deciding: ReadonlySet<string>): Generator<Turning[]> {
  for (const parent of tried) {
    if (deciding.size > 0) return;
    for (const turnings of departuresFrom(parent)) {
      if (turnings.some(({ doubt }) => !deciding.has(doubt.id))) yield turnings;
    }
  }
}

/** One more departure, at a doubt after the last one: so each reading is tried once. */
function* departuresFrom({ turnings, open }: Tried): Generator<Turning[]> {
  const last = turnings.at(-1)?.doubt.id;
  for (const doubt of open.slice(open.findIndex(({ id }) => id === last) + 1)) {
    for (const choice of doubt.choices.slice(1)) yield [...turnings, { doubt, choice }];
  }
}

function agree({ reached: expected }: Tried, { reached, turnings }: Tried): boolean {
  if (expected instanceof Refusal || reached instanceof Refusal) {
    return expected instanceof Refusal && reached instanceof Refusal;
  }
  const againstADefault = turnings.some(({ doubt }) => doubt.assuming !== undefined);
  return (againstADefault ? sameWinner : sameResult)(expected.verdict, reached.verdict);
}

/** A doubt that changes nothing alone is asked too if it changes a question's choices, which could lack the true one. */
function toAsk(likeliest: Tried, tried: readonly Tried[], deciding: ReadonlySet<string>): OpenDoubt[] {
  const offered = ({ open }: Tried): string =>
    JSON.stringify(open.filter(({ id }) => deciding.has(id)).map(({ choices }) => choices.toSorted()));
  const shaping = tried.filter((each) => each.turnings.length === 1 && offered(each) !== offered(likeliest));
  const ids = new Set([...deciding, ...shaping.map(({ turnings }) => turnings[0]?.doubt.id)]);
  return likeliest.open.filter(({ id }) => ids.has(id));
}

/** With the budget spent, nothing is known to be harmless. Doubts with no default come first. */
function unsettled({ open }: Tried): Set<string> {
  const bare = open.filter(({ assuming }) => assuming === undefined);
  return new Set((bare.length > 0 ? bare : open).map(({ id }) => id));
}

function withNotes(verdict: Verdict, harmless: readonly OpenDoubt[]): Verdict {
  const notes = harmless.map(({ assuming, ask, choices, place }): Remark => {
    if (assuming !== undefined) return { code: "assumed", message: assuming, ...place };
    return {
      code: "unclear",
      message: `${ask} It was read as "${choices[0]}"; the result is the same either way.`,
      ...place,
    };
  });
  return { ...verdict, notes: [...verdict.notes, ...notes] };
}
