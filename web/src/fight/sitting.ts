import { refuse } from "../../../src/basics/refusal.ts";
import { countWords } from "../../../src/basics/words.ts";
import { systemDice } from "../../../src/dice/random.ts";
import { scriptedDice } from "../../../src/dice/scripted.ts";
import { scoreOf } from "../../../src/record/entries.ts";
import { parseStep, stepsOf } from "../../../src/referee/action.ts";
import { Fight } from "../../../src/referee/fight.ts";
import { judge, workingOf } from "../../../src/referee/judge.ts";
import type { Rulebook } from "../../../src/referee/rulebook.ts";
import { parseOptions, parseSetup } from "../../../src/referee/setup.ts";
import { scoredPools } from "../../../src/referee/worth.ts";
import { waysIn } from "../../../src/reports/joining.ts";
import type { Values } from "../forms/schema.ts";
import type { Entry, Move, Shown } from "./bout.ts";
import type { Plan } from "./setup-form.tsx";

/** A fight at one screen, as it is kept: a script's steps with their faces. It has no clock. */
export interface Sitting {
  /** Tells its drafts from an earlier fight's. */
  began: number;
  plan: Plan;
  steps: { step: Values; text?: string | undefined }[];
}

export function startFight(rulebook: Rulebook, plan: Plan): Fight {
  return new Fight(rulebook, parseSetup(rulebook, plan, parseOptions(rulebook, plan.options)));
}

export function replay(rulebook: Rulebook, { plan, steps }: Sitting): { fight: Fight; entries: Entry[] } {
  const fight = startFight(rulebook, plan);
  const score = () => scoreOf({ winners: [], ...fight.ending, ...rulebook.view(fight.state, fight.ending) });
  const entries: Entry[] = [{ index: 0, kind: "fight", working: [], score: score() }];
  const sealed = new Map<string, number>();
  for (const { step, text } of steps) {
    const { action, faces } = parseStep(stepsOf(rulebook), step);
    const taken = fight.retracted.size;
    const hiding = rulebook.secrets?.(fight.state).includes(action.by);
    const entry = fight.play(action, scriptedDice(faces));
    const retracted = fight.entries.indexOf([...fight.retracted][taken] as typeof entry);
    if (!hiding && rulebook.secrets?.(fight.state).includes(action.by)) sealed.set(action.by, entries.length);
    const worths = entry.events.flatMap((event) => rulebook.worth?.(event) ?? []);
    entries.push({
      index: entries.length,
      kind: "action",
      action: entry.action,
      text,
      rolls: scoredPools(entry.rolls, worths),
      working: workingOf(fight, entry),
      findings: entry.findings,
      retracts: retracted < 0 ? undefined : retracted + 1,
      score: score(),
    });
  }
  // Everyone sees this screen, so nothing of a hidden move is on it until the reveal.
  for (const name of rulebook.secrets?.(fight.state) ?? []) {
    const hidden = entries[sealed.get(name) ?? -1];
    if (hidden) Object.assign(hidden, { text: undefined, working: [{ text: `${name} has chosen a move in secret.` }] });
  }
  return { fight, entries };
}

/** Whoever is at the screen plays everyone, and referees. */
export function showSitting(fight: Fight): Shown {
  const { rulebook, state, imposed, ending } = fight;
  const verdict = judge(fight);
  const open = imposed === undefined ? rulebook.prompt(state) : [];
  const plays = [...new Set([...verdict.fighters.map(({ name }) => name), ...open.flatMap(({ by }) => by ?? [])])];
  const own =
    imposed === undefined ? plays.flatMap((name) => rulebook.prompt(state, name).filter(({ by }) => by === name)) : [];
  const joins = ending === undefined ? waysIn(rulebook, state, []) : [];
  return {
    ...verdict,
    actions: fight.entries.length,
    offers: [...own, ...open.filter(({ by }) => by === undefined)],
    secrets: rulebook.secrets?.(state).map((fighter) => ({ fighter })),
    you: { plays, referees: true, overrules: true, hidesText: false, disputes: false, joins },
  };
}

/** The sitting after one more move, with dice from the browser's own secure source. */
export function moved(rulebook: Rulebook, sitting: Sitting, { step, as, text }: Move): Sitting {
  const { fight } = replay(rulebook, sitting);
  const signed = { by: as ?? fight.setup.official ?? "The referee", ...step, words: countWords(text ?? "") };
  const dice = systemDice();
  const { rolls, findings } = fight.play(parseStep(stepsOf(rulebook), signed).action, dice);
  const short = findings.find(({ code }) => code === "short-post");
  if (short !== undefined) refuse(short.code, `${short.message} Write more, and send it again.`);
  const faces = rolls.flatMap((roll) => roll.faces);
  return { ...sitting, steps: [...sitting.steps, { step: { ...signed, faces }, text }] };
}
