import { scriptedDice } from "../dice/scripted.ts";
import type { Pool } from "../dice/source.ts";
import { parseStep, stepsOf } from "../referee/action.ts";
import { type Entry, Fight } from "../referee/fight.ts";
import type { Rulebook } from "../referee/rulebook.ts";
import { parseOptions, parseSetup } from "../referee/setup.ts";
import { describeStaff, isStaffAction } from "../referee/staff.ts";
import { canonical } from "./canonical.ts";
import { type FightOpening, type Move, type RecordEntry, scoreOf } from "./entries.ts";

export interface Audit {
  /** The first entry that comes out otherwise. */
  difference?: { entry: number; message: string };
  /** The entries whose figures hold, but which today's rules tell in other words. */
  reworded: number[];
}

/** Decides every action again with its recorded faces. */
export function audit(opening: FightOpening, entries: readonly RecordEntry[], rulebook: Rulebook): Audit {
  const reworded: number[] = [];
  let entry = 0;
  const differs = (message: string): Audit => ({ difference: { entry, message }, reworded });
  try {
    const fight = reopen(opening, rulebook);
    if (!scores(fight, opening)) return differs("the rules set this fight up with other figures.");
    const standing: number[] = [];
    for (const move of entries.filter((each) => each.kind === "action")) {
      entry = move.index;
      // A sealed move that was given up did nothing, though a retraction may still take it back.
      if (move.sealed !== undefined) {
        fight.follow({ action: { ...move.action, do: "secret" }, events: [] });
        standing.push(entry);
        continue;
      }
      const decided = decideAgain(fight, move);
      const retracts = move.action.do === "retract" ? standing.pop() : undefined;
      if (retracts === undefined) standing.push(entry);
      const telling = compareTelling(rulebook, decided, move);
      if (diceOf(decided.rolls) !== diceOf(move.rolls)) return differs("the rules call for other dice.");
      if (!scores(fight, move) || retracts !== move.retracts || telling === "other-figures")
        return differs("the rules give another result than the one recorded.");
      if (telling === "other-words") reworded.push(entry);
    }
    return { reworded };
  } catch (error) {
    // A forged action can be any shape, so a rule may fail on it as well as refuse it.
    return differs(`the rules do not allow it (${(error as Error).message})`);
  }
}

function reopen({ setup, state, tallied }: FightOpening, rulebook: Rulebook): Fight {
  if (tallied) return new Fight(rulebook, setup, undefined, { state });
  const raw = { ...setup, ...(rulebook.official !== undefined && { [rulebook.official]: setup.official }) };
  return new Fight(rulebook, parseSetup(rulebook, raw, parseOptions(rulebook, setup.options)));
}

function decideAgain(fight: Fight, { action: { at, ...step }, rolls }: Move): Entry {
  const { action } = parseStep(stepsOf(fight.rulebook), step);
  return fight.play({ ...action, at }, scriptedDice(rolls.flatMap(({ faces }) => faces)));
}

function diceOf(pools: readonly Pool[]): string {
  return pools.flatMap(({ faces, sides }) => faces.map(() => sides)).join();
}

function scores({ rulebook, state, ending }: Fight, { score }: Move | FightOpening): boolean {
  const { fighters } = rulebook.view(state, ending);
  return (
    canonical(scoreOf({ outcome: ending?.outcome, winners: ending?.winners ?? [], fighters })) === canonical(score)
  );
}

/** Better words are no change of rules. The same words around another number are no rewording. */
function compareTelling(rulebook: Rulebook, decided: Entry, move: Move): "same" | "other-words" | "other-figures" {
  const { action, events, imposed } = decided;
  const staffLine = isStaffAction(action) ? [describeStaff(action)] : [];
  const lines = [...staffLine, ...events.flatMap((event) => rulebook.describe(event) ?? [])];
  const today = canonical([events, imposed, lines]);
  const recorded = canonical([move.events, move.imposed, move.working.map(({ text }) => text)]);
  if (today === recorded) return "same";
  const sameFacts = factsOf([events, imposed]) === factsOf([move.events, move.imposed]);
  const sameWords = today.replace(/\d+/g, "#") === recorded.replace(/\d+/g, "#");
  return sameFacts && !sameWords ? "other-words" : "other-figures";
}

/** A value without its sentences. */
function factsOf(value: unknown): string {
  const blank = (_: string, inner: unknown): unknown => (typeof inner === "string" && inner.endsWith(".") ? "" : inner);
  return canonical(JSON.parse(JSON.stringify(value, blank)));
}
