import { counted } from "../../basics/wording.ts";
import { makeDice, sum } from "../../dice/source.ts";
import type { Fault } from "./ending.ts";
import { eachPool, makePools, NEEDS, NONE, type PoolName, plus } from "./pools.ts";
import type { Lion, Posted, PrideDesk } from "./state.ts";
import type { Credits } from "./steps.ts";

export const MOST_ESCAPES = 3;
const ESCAPE_NEEDS = 8;

const FATIGUE_RULE = "A lion that does not take its fatigue off its dice is disqualified.";

type Thrown = Pick<Posted, "faces" | "successes" | "escape"> & { faults: Fault[] };

export function nothingThrown(): Thrown {
  return { faces: eachPool(() => []), successes: NONE, faults: [] };
}

/** Live, the lion's own dice. In a transcript, whatever it rolled: fewer dice are allowed, and so are none. */
function take(desk: PrideDesk, label: string, count: number, sides: number): number[] {
  return desk.roll(label, desk.observed ? (desk.seen(label)?.faces.length ?? 0) : count, sides);
}

/** Deals with more dice than the lion has: a finding if they are trimmed, and otherwise a fault. */
function tooMany(lion: Lion, rolled: string, due: string, desk: PrideDesk): Fault[] {
  const message = `${lion.name} rolled ${rolled} instead of ${due}.`;
  if (desk.assume("tooManyDice") === "default") {
    return [{ code: "wrong-dice", message, rule: "A lion that rolls more dice than it has defaults." }];
  }
  const rule = "Of too many dice, only the first ones count.";
  desk.finding({ code: "wrong-dice", message: `${message} Only the first ones count.`, fighter: lion.name, rule });
  return [];
}

function judged(lion: Lion, rolled: Record<PoolName, number[]>, credits: Credits, desk: PrideDesk): Thrown {
  const counts = eachPool((pool) => rolled[pool].length);
  const faces = eachPool((pool) => rolled[pool].slice(0, lion.dice[pool]));
  const made = eachPool((pool) => faces[pool].filter((face) => face >= NEEDS[pool]).length);
  const thrown = { faces, successes: plus(made, credits), faults: [] };
  if (counts.hits + counts.dodges > (lion.tiredTo ?? Infinity)) {
    const message = `${lion.name} rolled ${makePools(counts)}, but has only ${makePools(lion.dice)} after fatigue.`;
    return { ...thrown, faults: [{ code: "wrong-dice", message, rule: FATIGUE_RULE }] };
  }
  const over = counts.hits > lion.dice.hits || counts.dodges > lion.dice.dodges || counts.luck > lion.dice.luck;
  return over ? { ...thrown, faults: tooMany(lion, makePools(counts), makePools(lion.dice), desk) } : thrown;
}

export function rollPools(lion: Lion, credits: Credits, desk: PrideDesk): Thrown {
  return judged(
    lion,
    eachPool((pool) => take(desk, pool, lion.dice[pool], 20)),
    credits,
    desk,
  );
}

export function getsAway(faces: readonly number[], desk: PrideDesk): boolean {
  if (faces.some((face) => face >= ESCAPE_NEEDS)) return true;
  return sum(faces) >= ESCAPE_NEEDS && desk.assume("sleuthEscape") === "sum";
}

export function escapesLeft({ escapesBefore, escapes }: Lion): number {
  return Math.max(0, MOST_ESCAPES - escapesBefore - escapes);
}

export function rollEscape(lion: Lion, credits: Credits, desk: PrideDesk): Thrown {
  const rolled = take(desk, "escape", lion.escapeDice, 10);
  const faces = rolled.slice(0, lion.escapeDice);
  const due = `${makeDice(lion.escapeDice, 10)} to escape`;
  const faults = rolled.length > faces.length ? tooMany(lion, counted(rolled.length, "die", "dice"), due, desk) : [];
  const away = escapesLeft(lion) > 0 && (credits.escape === 1 || getsAway(faces, desk));
  const lucky = !away && desk.assume("luckWhileEscaping");
  // A forum rolls a post's dice all at once, so luck beside an escape that worked is no fault.
  const luck = take(desk, "luck", lucky ? lion.dice.luck : 0, 20);
  const thrown = judged(lion, { hits: [], dodges: [], luck: lucky ? luck : [] }, lucky ? credits : {}, desk);
  return { ...thrown, escape: { faces, away }, faults: [...faults, ...thrown.faults] };
}
