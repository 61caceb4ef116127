import { readFileSync } from "node:fs";
import { seededDice } from "../../../src/dice/random.ts";
import { Fight } from "../../../src/referee/fight.ts";
import { parseOptions, parseSetup } from "../../../src/referee/setup.ts";
import { loadRulebook } from "../../../src/rulebooks/custom/load.ts";
import { pride, proctor } from "../../../src/rulebooks/registry.ts";

const NAMES = ["Ash", "Bex"];

/** For each built-in spar and its file: both set-ups for some seeded choices. */
const SETUPS = {
  pride(between) {
    const terms = { rounds: between(1, 5) };
    const pools = NAMES.map(() => [between(1, 7), between(1, 7), 5]);
    return [
      { terms, fighters: NAMES.map((name, who) => ({ name, dice: pools[who].join("-") })) },
      {
        terms,
        fighters: pools.map(([hitDice, dodgeDice, luckDice], who) => ({
          name: NAMES[who],
          hitDice,
          dodgeDice,
          luckDice,
        })),
      },
    ];
  },
  proctor(between) {
    const dice = `${between(2, 4)}d${between(20, 90)}`;
    const script = { terms: { target: between(5, 100) }, fighters: NAMES.map((name) => ({ name, dice })) };
    return [script, script];
  },
};

/** 1,000 seeded spars, with the actions that the built-in rulebook asks for, set up under it and under its file. */
export function seededSpars(id) {
  const builtIn = { pride, proctor }[id];
  const file = loadRulebook(readFileSync(`examples/rulebooks/${id}-spar.yaml`, "utf8")).rulebook;
  const spars = Array.from({ length: 1000 }, (_, seed) => {
    const chance = seededDice(-1 - seed);
    const between = (min, max) => min + chance.roll("", 1, max - min + 1)[0] - 1;
    const [ours, theirs] = SETUPS[id](between);
    const setups = [
      parseSetup(builtIn, { type: "spar", ...ours }, parseOptions(builtIn, {})),
      parseSetup(file, { type: "fight", ...theirs }, {}),
    ];
    const [fight, dice, actions] = [new Fight(builtIn, setups[0]), seededDice(seed), []];
    while (fight.ending === undefined) {
      const offers = builtIn.prompt(fight.state).filter((offer) => !offer.optional && offer.do !== "escape");
      const { by, do: step } = offers[between(0, offers.length - 1)];
      actions.push({ by, do: step });
      fight.play(actions.at(-1), dice);
    }
    return { seed, setups, actions };
  });
  return { rulebooks: [builtIn, file], spars };
}

export function playSpar(rulebook, setup, { seed, actions }) {
  const [fight, dice] = [new Fight(rulebook, setup), seededDice(seed)];
  for (const action of actions) fight.play(action, dice);
  return fight;
}

/** What the two must agree on. */
export function resultOf({ rulebook, state, ending, entries }) {
  return {
    outcome: ending?.outcome,
    winners: ending?.winners,
    scores: rulebook
      .view(state, ending)
      .fighters.map(({ name, score }) => `${name} ${score}`)
      .sort(),
    faces: entries.flatMap(({ rolls }) => rolls.flatMap(({ faces }) => faces)),
  };
}
