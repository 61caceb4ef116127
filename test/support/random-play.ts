import { expect } from "vitest";
import { attempt, Refusal } from "../../src/basics/refusal.ts";
import { seededDice } from "../../src/dice/random.ts";
import { parseStep, stepsOf } from "../../src/referee/action.ts";
import { Fight } from "../../src/referee/fight.ts";
import { judge } from "../../src/referee/judge.ts";
import { parseOptions, parseSetup } from "../../src/referee/setup.ts";

/** Seeded choices for a test. */
export function chanceOf(seed) {
  const dice = seededDice(seed);
  const between = (min, max) => min + dice.roll("", 1, max - min + 1)[0] - 1;
  return { dice, between, pick: (items) => items[between(0, items.length - 1)], oneIn: (n) => between(1, n) === 1 };
}

/** A fight from a script without steps. */
export function startFight(rulebook, script) {
  return new Fight(rulebook, parseSetup(rulebook, script, parseOptions(rulebook, script.options)));
}

/** A step for an offer, with its fields filled at random. */
export function fillOffer(offer, chance) {
  const fields = (offer.fields ?? []).filter((field) => !field.optional || chance.oneIn(2));
  const filled = fields.map((field) => [field.name, fillField(field, chance)]);
  return { by: offer.by ?? "The Staff", do: offer.do, ...offer.fixed, ...Object.fromEntries(filled) };
}

function fillField(field, chance) {
  if (field.kind === "text") return "as agreed";
  if (field.kind === "choice") return chance.pick(field.choices).value;
  for (let tries = 0; tries < 1000; tries++) {
    const value = field.kind === "number" ? chance.between(field.min, field.max) : fillList(field, chance);
    if (value !== undefined && !field.except?.includes(value)) return value;
  }
  throw new Error(`The field ${field.name} cannot be filled: ${JSON.stringify(field)}`);
}

function fillList(field, chance) {
  const left = { ...field.budgets };
  const list = [];
  for (let length = chance.between(field.min, field.max); length > 0; length--) {
    const affordable = field.choices.filter(({ costs }) =>
      Object.entries(costs ?? {}).every(([key, cost]) => cost <= left[key]),
    );
    if (affordable.length === 0) return undefined;
    const { value, costs } = chance.pick(affordable);
    for (const [key, cost] of Object.entries(costs ?? {})) left[key] -= cost;
    list.push(value);
  }
  return (field.spendAll ?? []).every((key) => left[key] === 0) ? list : undefined;
}

/**
 * Plays from `prompt` alone until the fight ends or has had `steps` steps, and gives the fight and its script's steps.
 * `allow` narrows the offers, `dress` adds to a step (`at`, `words`), and an optional offer is taken one time in `rarely`.
 */
export function playAtRandom(rulebook, script, seed, settings = {}) {
  const { steps = 400, rarely = 12, allow = () => true, dress = (step) => step, afterEach = () => {} } = settings;
  const chance = chanceOf(seed);
  const fight = startFight(rulebook, script);
  const taken = [];
  while (fight.ending === undefined && taken.length < steps) {
    const offers = rulebook.prompt(fight.state).filter((offer) => allow(offer, fight));
    const awaited = offers.filter((offer) => !offer.optional);
    if (awaited.length === 0) throw new Error(`Seed ${seed}: nobody can go on after ${JSON.stringify(taken)}`);
    const step = dress(fillOffer(chance.pick(chance.oneIn(rarely) ? offers : awaited), chance), fight, chance);
    const entry = attempt(() => fight.play(parseStep(stepsOf(rulebook), step).action, chance.dice));
    if (entry instanceof Refusal) {
      throw new Error(`Seed ${seed}: ${JSON.stringify(step)} was offered, then refused: ${entry.message}`);
    }
    taken.push({ ...step, faces: entry.rolls.flatMap(({ faces }) => faces) });
    afterEach(fight, entry, taken, chance);
  }
  return { fight, steps: taken };
}

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function frozen(value) {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    for (const inner of Object.values(Object.freeze(value))) frozen(inner);
  }
  return value;
}

/** Plays at random, and checks at each step what every rulebook promises. */
export function checkRandomPlay(rulebook, script, seed, settings = {}) {
  let folded = throughJson(startFight(rulebook, script).state);
  const afterEach = (fight, entry, taken, chance) => {
    for (const event of throughJson(entry.events)) folded = throughJson(rulebook.evolve(frozen(folded), event));
    expect(folded, `seed ${seed}: the events, folded through JSON`).toEqual(fight.state);
    frozen(fight.state);
    checkRefusedBeforeRolling(fight, chance.pick(taken), chance);
  };
  const played = playAtRandom(rulebook, script, seed, { ...settings, afterEach });
  const verdict = judge(played.fight);
  const sentences = [verdict.title, verdict.reason ?? "", ...verdict.working.map(({ text }) => text)];
  expect(sentences.filter((text) => /undefined|NaN|\[object/.test(text))).toEqual([]);
  expect(verdict.fighters.filter(({ health, mana }) => health < 0 || mana < 0)).toEqual([]);
  return { ...played, verdict };
}

/** An old step, taken again by anyone, is mostly illegal by now: its refusal must not have cost a die. */
function checkRefusedBeforeRolling({ rulebook, state, setup }, old, chance) {
  const by = chance.pick(rulebook.view(state, undefined).fighters).name;
  const copy = new Fight({ ...rulebook, start: () => state }, setup);
  let drawn = 0;
  const dice = {
    roll(label, count, sides) {
      drawn += count;
      return chance.dice.roll(label, count, sides);
    },
  };
  const entry = attempt(() => copy.play(parseStep(stepsOf(rulebook), { ...old, by }).action, dice));
  if (entry instanceof Refusal) expect(drawn, `dice drawn before "${entry.message}"`).toBe(0);
}
