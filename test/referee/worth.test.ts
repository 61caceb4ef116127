import { expect, test } from "vitest";
import { scriptedDice } from "../../src/dice/scripted.ts";
import { parseStep, stepsOf } from "../../src/referee/action.ts";
import { Fight } from "../../src/referee/fight.ts";
import { findRulebook, parseOptions, parseSetup } from "../../src/referee/setup.ts";
import { scoredPools } from "../../src/referee/worth.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";

function start(id, type, sheet = {}) {
  const rulebook = findRulebook(shelf, id);
  const fighters = ["Ash", "Bex"].map((name) => ({ name, ...rulebook.usual.sheet, ...sheet }));
  return new Fight(rulebook, parseSetup(rulebook, { type, fighters }, parseOptions(rulebook, {})));
}

/** What is printed under each die of the last step. */
function underDice(fight, ...steps) {
  for (const step of steps) {
    const { action, faces } = parseStep(stepsOf(fight.rulebook), step);
    fight.play(action, scriptedDice(faces));
  }
  const { rolls, events } = fight.entries.at(-1);
  const pools = scoredPools(rolls, events.flatMap(fight.rulebook.worth));
  return pools.map(({ worth }) => worth.map((each) => each?.text).join(", "));
}

const ASH_FIRST = [
  { by: "Ash", do: "initiative", faces: [6] },
  { by: "Bex", do: "initiative", faces: [1] },
];

test("on the hit chart, 14 misses, 15 scores 1 and 49 scores 7", () => {
  const attack = { by: "Ash", do: "attack", faces: [14, 15, 49, 15] };
  expect(underDice(start("proctor", "spar"), ...ASH_FIRST, attack)).toEqual(["miss, +1, +7, +1"]);
});

test("an 11 is a hit and a dodge, but no luck", () => {
  const post = { by: "Ash", do: "post", faces: [11, 10, 20, 1, 10, 11, 2, 3, 11, 15, 14, 1, 20] };
  expect(underDice(start("pride", "spar"), post)).toEqual([
    "+1, <11, +1, <11",
    "<11, foe -1, <11, <11",
    "<15, +1, <15, <15, +1",
  ]);
});

test("with disadvantage the higher die is set aside, and a damage die of the same face is still damage", () => {
  const miss = { by: "Ash", do: "attack", disadvantage: true, faces: [18, 4] };
  expect(underDice(start("clans", "duel"), miss)).toEqual(["unused, miss"]);
  expect(underDice(start("clans", "duel", { armour: 5 }), { by: "Ash", do: "attack", faces: [7, 7] })).toEqual([
    "hit",
    "+7",
  ]);
});

test("Combat dice score on the chart, and Destruction dice succeed or fail", () => {
  const duel = () => start("isles", "duel", { dice: { combat: "2d30", destruction: "2d30" } });
  expect(underDice(duel(), ...ASH_FIRST, { by: "Ash", do: "combat", faces: [29, 9] })).toEqual(["+3, miss"]);
  expect(underDice(duel(), ...ASH_FIRST, { by: "Ash", do: "destroy", faces: [9, 16] })).toEqual(["fails, success"]);
});

test("each action of a turn has its own die", () => {
  const guesses = [
    { by: "Ash", do: "guess", number: 40 },
    { by: "Bex", do: "guess", number: 90, faces: [30] },
  ];
  const turn = { by: "Ash", do: "turn", actions: ["attack", "attack"], faces: [2, 4] };
  expect(underDice(start("sins", "first-round"), ...guesses, turn)).toEqual(["Attack: 10, Attack: 20"]);
});
