import { describe, expect, test } from "vitest";
import { seededDice } from "../../src/dice/random.ts";
import { exactOrSimulation, oddsOf } from "../../src/odds/odds.ts";
import { policiesOf } from "../../src/odds/policies.ts";
import { fightOf } from "./support.ts";

const named = (...sheets) => sheets.map((sheet, index) => ({ name: ["Ash", "Bex", "Cid", "Dot"][index], ...sheet }));
const script = (rulebook, type, fighters, more = {}) => ({ rulebook, type, fighters: named(...fighters), ...more });
const d = (dice, more = {}) => ({ dice, ...more });
const cat = (more = {}) => ({ moons: 30, rank: "hunter", ...more });
const islander = (dice, more = {}) => ({ dice: { combat: "2d38", ...dice }, ...more });
const MASS = script("proctor", "mass-spar", [d("4d50"), d("4d50"), d("4d50")]);

const FIGHTS = [
  script("pride", "dominance", [{ side: "a" }, { side: "b" }, { side: "a" }]),
  { ...MASS, terms: { selfies: true, doubles: true, instants: true, healing: true, honorStrike: "any-round" } },
  script("proctor", "team-spar", [d("2d50", { side: "a" }), d("4d50", { side: "b" }), d("4d30", { side: "a" })]),
  script("proctor", "assassination", [d("4d50"), d("4d50")]),
  script("proctor", "kidnap", [
    d("4d50", { role: "assassin" }),
    d("4d50", { role: "target" }),
    d("3d50", { role: "bodyguard" }),
  ]),
  script("proctor", "aggress", [d("4d50"), d("4d50"), d("4d50")], { terms: { offence: "attack" } }),
  script("clans", "duel", [cat(), cat()]),
  script("clans", "battle", [cat({ side: "a" }), cat({ side: "b" }), cat({ side: "a" })], {
    terms: { deathSaves: true },
  }),
  script("isles", "duel", [
    islander({ stealth: "2d45" }),
    islander({ magic: "2d50", destruction: "2d30", roguery: "2d30", detection: "2d30" }),
  ]),
  script("isles", "melee", [islander(), islander(), islander()]),
  script("isles", "death-match", [islander({ "death-strike": "3d40" }), islander()]),
  script("isles", "assassination", [islander({ "death-strike": "3d40" }), islander({}, { bodyguards: 2 })]),
  script("sins", "sudden-death", [{}, {}]),
  script("sins", "final-round", [{ items: { attack: 5, mp: 5, "drain-hp": 5, "sin-rage": 1 } }, {}]),
];

describe.each(FIGHTS)("$rulebook $type", (given) => {
  test("is played to its end, legally, in every way of playing", () => {
    for (const policy of policiesOf(fightOf(given).rulebook)) {
      // The referee checks each move here, which a simulation leaves out for speed.
      for (let seed = 0; seed < 4; seed++) {
        const [fight, dice] = [fightOf(given), seededDice(seed)];
        while (fight.ending === undefined && fight.entries.length < 5000)
          fight.play(policy.move(fight.state, dice), dice);
        // Bodyguards may miss an assassin, who then slips away.
        expect(
          ["assassination", "kidnap"].includes(given.type) ? ["win", "tie", "escape"] : ["win", "tie"],
          policy.name,
        ).toContain(fight.ending?.outcome);
      }
    }
  });
});

test.each([
  MASS,
  script("clans", "duel", [cat(), cat()]),
  script("isles", "duel", [islander(), islander()]),
  script("sins", "sudden-death", [{}, {}]),
])("equal fighters have equal chances, wherever they are listed: $rulebook", (given) => {
  const { win, tie, other, margin } = oddsOf(fightOf(given), { runs: 1000 });
  const chances = Object.values(win);
  expect(other).toBeUndefined();
  expect(chances.reduce((all, chance) => all + chance, tie)).toBeCloseTo(1, 9);
  for (const chance of chances) expect(Math.abs(chance - (1 - tie) / chances.length)).toBeLessThan(2 * margin);
});

test("a seed gives one answer, in whatever order the chunks come and wherever the budget ends", () => {
  const settings = { runs: 500, moves: 3000, seed: 5 };
  const simulation = exactOrSimulation(fightOf(MASS), settings);
  for (let chunk = simulation.chunks - 1; chunk >= 0; chunk--) simulation.add(chunk, simulation.play(chunk));
  const odds = oddsOf(fightOf(MASS), settings);
  expect(simulation.odds()).toEqual(odds);
  expect(odds.runs).toBeLessThan(500);
  expect(odds.notes.at(-1)).toContain("budget ran out");
  expect(oddsOf(fightOf(MASS), { ...settings, seed: 6 }).win).not.toEqual(odds.win);
});

test("work that is cancelled gives the answer so far, and says so", () => {
  const odds = oddsOf(fightOf(MASS), { runs: 1000, watch: (share) => share < 0.1 });
  expect(odds.runs).toBe(100);
  expect(odds.notes.at(-1)).toBe("It was stopped after 100 of 1,000 fights.");
});

test("about 19 intervals in 20 hold the true chance", () => {
  const fight = fightOf(script("pride", "spar", [d("2-2-1"), d("3-1-1")], { terms: { rounds: 1 } }));
  const truth = oddsOf(fight).win.Bex;
  const tries = Array.from({ length: 200 }, (_, seed) => oddsOf(fight, { simulate: true, runs: 100, seed }));
  const held = tries.filter(({ win, margin }) => Math.abs(win.Bex - truth) <= margin).length;
  expect(held).toBeGreaterThanOrEqual(183);
  expect(held).toBeLessThan(200);
});

test("a fight that is over has certain odds, and a whole side wins", () => {
  const voided = fightOf({ ...MASS, steps: [{ by: "Staff", do: "rule", ruling: "void", reason: "A mistake" }] });
  expect(oddsOf(voided)).toMatchObject({ method: "exact", win: { Ash: 0, Bex: 0, Cid: 0 }, other: { void: 1 } });
  const { win } = oddsOf(fightOf(FIGHTS[2]), { runs: 100 });
  expect(win.Ash).toBe(win.Cid);
  expect(win.Ash).toBeGreaterThan(0);
});

test("a way of playing other than the usual one is simulated, and a wrong name is refused", () => {
  const spar = fightOf(script("proctor", "spar", [d("2d50"), d("2d50", { shapeChanger: false })]));
  expect(oddsOf(spar).notes.join(" ")).toContain("Ash could change from 2d to 4d");
  expect(oddsOf(spar, { policy: "shift-first", runs: 200 }).win.Ash).toBeGreaterThan(0.8);
  expect(() => oddsOf(spar, { policy: "atack" })).toThrow('did you mean "attack"');
});
