import * as z from "zod";
import { refuse } from "../../basics/refusal.ts";
import { scriptedDice } from "../../dice/scripted.ts";
import { parseAt, parseStep } from "../action.ts";
import { blankPapers, marginOf, type Papers, strictDesk } from "../desk.ts";
import { Fight } from "../fight.ts";
import { assumptionsOf, judge } from "../judge.ts";
import { Ledger, type LedgerPage, SUBJECT_KEYS } from "../ledger.ts";
import type { ProcedureOutcome } from "../rulebook.ts";
import { type Fields, fit, nameSchema, type Path, schemaOf } from "../schema.ts";
import { parseCharacters, parseSetup } from "../setup.ts";
import type { Assumption, Remark, Ruling, Verdict } from "../verdict.ts";
import { fightKeys, playSteps, type RawFight } from "./fight-script.ts";
import { asStep, headKeys, type Script, stepsSchema } from "./script.ts";

/** A scene that names no time starts on this Monday. */
const START = Date.UTC(2026, 0, 5);

/** What one step of a scene came to. A fight's result is its verdict, in `fights`. */
type SceneStep = { step: number; do: string; fight?: number } & Partial<Omit<ProcedureOutcome, "effects">>;

export interface SceneRuling extends Ruling {
  steps: SceneStep[];
  books: LedgerPage[];
  findings: Remark[];
  assumptions: Assumption[];
}

interface Scene {
  script: Script;
  ledger: Ledger;
  fights: Verdict[];
  papers: Papers;
}

/** Procedures and fights in order, against books that start from the script's own. */
export function runSceneScript(script: Script): SceneRuling {
  const { document, rulebook, options } = script;
  const { ledger, steps } = asStep(document, 0, [], () => openBooks(script));
  const scene: Scene = { script, ledger, fights: [], papers: blankPapers() };
  const done = steps.map((raw, index): SceneStep => {
    const path = ["steps", index];
    return { step: index + 1, ...asStep(document, index + 1, path, () => takeStep(scene, raw, path)) };
  });
  const { findings, notes } = scene.papers;
  const assumptions = assumptionsOf(rulebook, options, [scene.papers]);
  return { fights: scene.fights, steps: done, books: ledger.pages(), findings, notes, assumptions };
}

function openBooks({ rulebook, body, timezone }: Script): { ledger: Ledger; steps: unknown[] } {
  const subject = Object.fromEntries(SUBJECT_KEYS.map((key) => [key, nameSchema().optional()]));
  const mark = z.strictObject({ until: z.string().optional(), detail: z.record(z.string(), z.json()).optional() });
  const page = z.strictObject({
    ...subject,
    counts: z.record(z.string(), z.number()).default({}),
    marks: z.record(z.string(), mark).default({}),
  });
  const keys = { characters: z.array(z.unknown()), books: z.array(page).default([]), steps: stepsSchema() };
  const { characters, books, steps } = fit(z.strictObject({ ...headKeys(), ...keys }), body);
  const ledger = new Ledger(parseCharacters(rulebook, characters, "characters"), {
    now: START,
    scene: "main",
    timezone,
  });
  for (const { counts, marks, ...on } of books) {
    ledger.enter(Object.entries(counts).map(([count, by]) => ({ on, count, by })));
    for (const [name, { until, detail }] of Object.entries(marks)) {
      ledger.enter([{ on, mark: name, until: until === undefined ? undefined : parseAt(until, timezone), detail }]);
    }
  }
  return { ledger, steps };
}

const settingKeys = () => ({
  at: z.union([z.string(), z.number()]).optional(),
  scene: nameSchema().optional(),
  expect: z.unknown().optional(),
});

/** A step's time and scene hold for the steps after it. */
function takeStep(scene: Scene, raw: unknown, path: Path): Omit<SceneStep, "step"> {
  const { ledger, script } = scene;
  const { at, scene: name, expect: _, ...step } = fit(schemaOf(settingKeys).loose(), raw);
  if (at !== undefined) {
    const time = parseAt(at, script.timezone);
    if (time < ledger.now && path.at(-1) !== 0) refuse("out-of-order", "This step is dated before the one above it.");
    ledger.now = time;
  }
  ledger.scene = name ?? ledger.scene;
  return step.do === "fight" ? holdFight(scene, step, path) : runProcedure(scene, step, path);
}

function runProcedure({ script, ledger, papers }: Scene, raw: Fields, path: Path): Omit<SceneStep, "step"> {
  const { procedures } = script.rulebook;
  const { action, faces } = parseStep({ ...procedures, fight: { summary: "" } }, raw);
  const procedure = procedures[action.do] as (typeof procedures)[string];
  const by = (procedure.by ?? "fighter") === "fighter" ? ledger.character(action.by).name : action.by;
  const dice = scriptedDice(faces);
  const desk = strictDesk(papers, script.options, dice, { line: script.document.lineOf(path) });
  const { effects, ...outcome } = procedure.decide({ ...action, by, at: ledger.now }, ledger, desk);
  dice.finish();
  ledger.enter(effects);
  return { do: action.do, ...outcome };
}

function holdFight({ script, ledger, fights }: Scene, step: Fields, path: Path): Omit<SceneStep, "step"> {
  const { rulebook, options } = script;
  const keys: z.ZodRawShape = { do: z.string(), ...fightKeys(rulebook) };
  const raw = fit(z.strictObject(keys), step) as RawFight;
  const entrant = z.union([nameSchema().transform((name) => ({ name })), z.looseObject({ name: nameSchema() })]);
  const sheets = fit(z.array(entrant), raw.fighters, ["fighters"]).map(({ name, ...changes }) => ({
    ...ledger.character(name),
    ...changes,
  }));
  const challenge = parseSetup(rulebook, { ...raw, fighters: sheets }, options);
  const papers = blankPapers();
  const margin = marginOf(papers, options, { line: script.document.lineOf(path) });
  const { fighters, effects } = rulebook.admit(challenge, ledger, margin);
  const fight = new Fight(rulebook, { ...challenge, fighters });
  ledger.enter(effects);
  playSteps(script, fight, raw.steps, path);
  for (const { action } of fight.entries) ledger.now = Math.max(ledger.now, action.at ?? ledger.now);
  if (fight.ending !== undefined) ledger.enter(rulebook.settle(fight.state, fight.ending, ledger, margin));
  return { do: "fight", fight: fights.push(judge(fight, papers)) };
}
