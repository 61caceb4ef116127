import { describe, expect, test } from "vitest";
import { oddsOf } from "../../src/odds/odds.ts";
import { bruteForce, expectNearSimulation, expectSame, fightOf } from "./support.ts";

const match = (type, [ash, bex], more = {}) =>
  fightOf({
    rulebook: "proctor",
    type,
    fighters: [
      { name: "Ash", ...ash },
      { name: "Bex", ...bex },
    ],
    ...more,
  });
const dice = (ash, bex, more = {}) => [
  { dice: ash, ...more },
  { dice: bex, ...more },
];
const SIDS = { selfies: true, instants: true, doubles: true };
const MODS = {
  mods: [
    { kind: "offense", bonus: 2 },
    { kind: "defense", bonus: 1 },
  ],
};
const rolls = (by, step, ...faces) => ({ by, do: step, faces });

describe("equals brute force", () => {
  /** Past the rounds that a rule counts, one round is like the next. */
  const key = ({ round, goal, fighters, order, overtime, ending }) => {
    const own = (fighter) => ({
      ...fighter,
      initiative:
        order.length > 0 || (fighter.initiative.length > fighters[1].initiative.length && fighter.initiative.at(-1)),
      playedIn: fighter.playedIn - round,
      attackedIn: fighter.attackedIn === round,
      items: fighter.items.map(({ failedIn }) => failedIn && (failedIn === round ? 1 : 2)),
      score: goal.to === "health" ? 0 : fighter.score - (overtime ? fighters[0].score : 0),
      taken: 0,
      outIn: 0,
      aims: 0,
    });
    return JSON.stringify([
      Math.min(round, (goal.rounds ?? 1) + 1),
      order,
      overtime,
      ending?.winners,
      fighters.map(own),
    ]);
  };
  // On this chart a small die scores, so every face of every roll can be tried.
  const small = {
    hitChart: [
      { from: 2, points: 1 },
      { from: 3, points: 2 },
    ],
  };
  const hurt = dice("1d3", "2d3", { health: 4 });
  test.each([
    ["to a target", "spar", dice("1d25", "1d20"), { terms: { target: 3 } }],
    ["with no honor strike", "spar", dice("1d4", "2d3"), { terms: { target: 5, honorStrike: "none" }, options: small }],
    [
      "where a tie stands",
      "spar",
      dice("2d3", "2d3"),
      { terms: { target: 5 }, options: { ...small, tiedSingle: "stands" } },
    ],
    ["to rounds", "spar", dice("1d4", "2d2"), { terms: { rounds: 3 }, options: small }],
    [
      "with selfies and instants",
      "spar",
      dice("1d20", "1d25"),
      { terms: { target: 3, selfies: true, instants: true } },
    ],
    [
      "with selfies off one's own score",
      "spar",
      dice("1d30", "1d25"),
      { terms: { target: 3, selfies: true }, options: { selfieInSingles: "own-score", tiedSingle: "stands" } },
    ],
    [
      "with doubles",
      "spar",
      dice("2d16", "1d20"),
      { terms: { target: 2, doubles: true }, options: { tiedSingle: "stands" } },
    ],
    [
      "with mods",
      "spar",
      dice("1d3", "1d4", MODS),
      { terms: { target: 5, mods: true }, options: { ...small, tiedSingle: "stands" } },
    ],
    ["to the death, with selfies", "death-match", hurt, { terms: { selfies: true }, options: small }],
    [
      "to health, with a first-round honor strike",
      "brawl",
      [{}, {}],
      { terms: { dice: "2d3", health: 3 }, options: small },
    ],
    [
      "to health, with an honor strike in any round",
      "brawl",
      [{}, {}],
      { terms: { dice: "1d3", health: 4, honorStrike: "any-round" }, options: small },
    ],
    ["after one initiative roll", "death-match", hurt, { options: small, steps: [rolls("Ash", "initiative", 5)] }],
    [
      "when only the honor strike is left",
      "spar",
      dice("2d3", "2d4"),
      {
        terms: { target: 3 },
        options: small,
        steps: [rolls("Ash", "initiative", 5), rolls("Bex", "initiative", 2), rolls("Ash", "attack", 3, 2)],
      },
    ],
  ])("%s", (_, type, fighters, more) => {
    const position = match(type, fighters, more);
    expectSame(oddsOf(position), bruteForce(position, key));
  });
});

test.each([
  ["4d90 to 100", "spar", dice("4d90", "4d80"), { target: 100 }, {}],
  ["all three SIDs", "spar", dice("4d30", "3d40"), { target: 30, ...SIDS }, {}],
  [
    "doubles that do not chain, rolled on a winning roll",
    "spar",
    dice("4d20", "4d18"),
    { target: 8, doubles: true },
    { doublesChain: false, doubleOnWinningRoll: "rolled" },
  ],
  [
    "doubles with no honor strike",
    "spar",
    dice("4d20", "4d20"),
    { target: 5, doubles: true, honorStrike: "none" },
    { doubleOnWinningRoll: "rolled" },
  ],
  [
    "selfies off one's own score",
    "spar",
    dice("3d40", "2d50"),
    { target: 20, selfies: true },
    { selfieInSingles: "own-score" },
  ],
  [
    "two mods of a kind, with doubles",
    "spar",
    [
      {
        dice: "4d20",
        mods: [
          { kind: "offense", bonus: 2 },
          { kind: "offense", bonus: 1 },
        ],
      },
      { dice: "4d25" },
    ],
    { target: 15, mods: true, doubles: true },
    {},
  ],
  ["mods", "spar", [{ dice: "4d30", ...MODS }, { dice: "4d40" }], { target: 30, mods: true }, {}],
  [
    "an honor match with no honor strike",
    "honor-match",
    dice("4d50", "4d50"),
    { target: 25, reason: "A slight" },
    { honorStrikeOutsideSpars: false },
  ],
  ["a war match", "war-match", dice("4d50", "3d60"), { doubles: true, selfies: true }, {}],
  [
    "a death match with everything",
    "death-match",
    [
      { dice: "4d40", ...MODS },
      { dice: "3d60", damage: 5 },
    ],
    { ...SIDS, mods: true },
    {},
  ],
  ["a brawl with a last-round honor strike", "brawl", [{}, {}], { honorStrike: "last-round", ...SIDS }, {}],
  ["an aggress that the offender opens", "aggress", dice("4d50", "4d50"), { offence: "attack" }, {}],
])("is near a simulation: %s", (_, type, fighters, terms, options) => {
  expectNearSimulation(match(type, fighters, { terms, options }));
});

test("going first is worth nothing with an honor strike, and something without", () => {
  const edge = (honorStrike) => oddsOf(match("spar", dice("4d50", "4d50"), { terms: { honorStrike } })).edge;
  expect(edge("single")).toBeCloseTo(0, 12);
  expect(edge("none")).toBeGreaterThan(0.2);
});

test.each([
  ["choose when to heal", match("death-match", dice("4d50", "4d50"), { terms: { healing: true } })],
  ["stay and fight", match("assassination", dice("4d50", "4d50"))],
  ["too large", match("slave-match", dice("4d90", "4d90"), { terms: { target: 2000, doubles: true } })],
  ["may never end", match("spar", dice("1d10", "1d10"), { terms: { doubles: true } })],
])("falls back to simulation, and says why: %s", (why, position) => {
  const odds = oddsOf(position, { runs: 3, work: 5e6 });
  expect(odds).toMatchObject({ method: "simulated", runs: 3, policy: "attack" });
  expect(odds.notes[0]).toContain(why);
});
