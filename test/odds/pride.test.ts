import { describe, expect, test } from "vitest";
import { oddsOf } from "../../src/odds/odds.ts";
import { bruteForce, expectNearSimulation, expectSame, fightOf } from "./support.ts";

const lions = (...all) =>
  all.map((lion, index) => {
    const [dice, side] = lion.split(" ");
    return { name: ["Asha", "Boro", "Cato", "Dara", "Enzi", "Fola"][index], dice, side };
  });
const fight = (fighters, more = {}) => fightOf({ rulebook: "pride", type: "dominance", fighters, ...more });

test("two 5-5-5 lions over seven rounds", () => {
  const odds = oddsOf(fight(lions("5-5-5", "5-5-5"), { type: "death-match" }));
  expect(odds.method).toBe("exact");
  expect(odds.win.Asha).toBeCloseTo(0.471736014927652, 14);
  expect(odds.win.Boro).toBeCloseTo(0.471736014927652, 14);
  expect(odds.tie).toBeCloseTo(0.056527970144695, 14);
});

describe("equals brute force", () => {
  // Each face stands for those on its side of 11 and of 15.
  const faces = () => [
    [10, 0.5],
    [14, 0.2],
    [15, 0.3],
  ];
  const key = ({ lions, rounds }) => JSON.stringify([rounds, lions.map(({ posts, successes }) => [posts, successes])]);
  const two = lions("2-0-1", "1-2-0");
  const three = lions("1-1-0 red", "1-1-1 blue", "1-0-0 red");
  const post = (by, ...faces) => ({ by, do: "post", faces });
  const oneLeaves = [post("Asha", 20, 20), post("Boro", 1, 20, 20), post("Cato", 20), { by: "Asha", do: "forfeit" }];
  test.each([
    ["two lions", two, {}],
    ["with a floor", two, { options: { floorScoreAtZero: true } }],
    ["a tie to the defender", two, { options: { tie: "defender" } }],
    [
      "a tie to the defender, who is listed first",
      two,
      { options: { tie: "defender" }, steps: [post("Boro", 1, 1, 20)] },
    ],
    ["two against one", three, {}],
    ["two against one, by the average", three, { options: { multiLionScore: "average", floorScoreAtZero: true } }],
    ["after one has left", three, { options: { multiLionScore: "average" }, steps: oneLeaves }],
    [
      "with its rolls dropped",
      three,
      { options: { multiLionScore: "average", removedLionRolls: "dropped" }, steps: oneLeaves },
    ],
  ])("%s", (_, fighters, more) => {
    const position = fight(fighters, { terms: { rounds: 2 }, ...more });
    expectSame(oddsOf(position), bruteForce(position, key, faces));
  });

  test.each([false, true])("extra rounds, with a floor: %s", (floorScoreAtZero) => {
    const position = fight(lions("2-0-0", "1-1-0"), {
      terms: { rounds: 1 },
      options: { tie: "extra-round", floorScoreAtZero },
    });
    const scores = ({ lions: [a, b] }) => [a.posts - b.posts, a.successes.hits - b.successes.dodges, b.successes.hits];
    const untilOver = (state) => JSON.stringify([scores(state), state.ending?.winners]);
    expectSame(oddsOf(position), bruteForce(position, untilOver, faces));
  });
});

test.each([
  [
    "age, size, wounds and fatigue",
    [
      { name: "Asha", ageMonths: 30, size: "colossal", wounded: true },
      { name: "Boro", size: "small", fightsFought: 1 },
    ],
    {},
  ],
  [
    "a house perk",
    [{ name: "Asha", perks: ["brawler-2"] }, { name: "Boro" }],
    { perks: [{ name: "brawler-2", luck: 3 }] },
  ],
  [
    "three against two, by the average",
    lions("5-5-5 a", "7-3-5 b", "4-4-5 a", "3-7-5 b", "6-4-5 a"),
    { multiLionScore: "average" },
  ],
  ["a floor and extra rounds", lions("5-5-5", "6-4-5"), { floorScoreAtZero: true, tie: "extra-round" }],
  [
    "a floor that both often hit",
    lions("3-7-5", "3-7-5"),
    { floorScoreAtZero: true, tie: "defender", postingOrder: "any" },
  ],
])("is near a simulation: %s", (_, fighters, options) => {
  expectNearSimulation(fight(fighters, { options }));
});

test("extra rounds that may never end are simulated, and counted as endless", () => {
  const odds = oddsOf(fight(lions("0-4-0", "0-4-0"), { options: { tie: "extra-round", floorScoreAtZero: true } }), {
    runs: 2,
    work: 1e6,
  });
  expect(odds).toMatchObject({ method: "simulated", win: { Asha: 0, Boro: 0 }, tie: 0, other: { endless: 1 } });
  expect(odds.notes[0]).toContain("no exact answer");
});
