import { expect, test } from "vitest";
import { axisKeys, parseAxis } from "../../src/odds/axes.ts";
import { balance } from "../../src/odds/balance.ts";
import { oddsOf } from "../../src/odds/odds.ts";
import { findRulebook } from "../../src/referee/setup.ts";
import { balanceCsv, balanceText, heatMap } from "../../src/reports/balance.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { fightOf } from "./support.ts";

const LIONS = { rulebook: "pride", type: "death-match", fighters: [{ name: "Asha" }, { name: "Boro" }] };
const SPAR = {
  rulebook: "proctor",
  type: "spar",
  terms: { target: 20 },
  fighters: [
    { name: "Ash", dice: "4d50" },
    { name: "Dr. Bex", dice: "4d50" },
  ],
};
const table = (script, ...axes) => balance(script, axes.map(parseAxis), shelf, undefined, { runs: 200 });

test("each cell is the odds of the script with those values, the first axis slowest", () => {
  const { cells } = table(SPAR, "ash.sides=40..60:20", "Dr. Bex.count=3,4");
  expect(cells.map(({ at }) => at)).toEqual([
    [40, 3],
    [40, 4],
    [60, 3],
    [60, 4],
  ]);
  const fighters = [
    { name: "Ash", dice: "4d60" },
    { name: "Dr. Bex", dice: "3d50" },
  ];
  expect(cells[2].odds).toEqual(oddsOf(fightOf({ ...SPAR, fighters })));
});

test("a choice needs no values, and going first costs the ties that go to the defender", () => {
  const { axes, cells } = table(LIONS, "options.tie");
  expect(axes[0].values).toEqual(["stands", "extra-round", "defender"]);
  expect(cells.map(({ odds }) => odds.win.Asha)).toEqual(
    [0.471736014927652, 0.5, 0.471736014927652].map((chance) => expect.closeTo(chance, 12)),
  );
  expect(cells[2].odds.edge).toBeCloseTo(-0.056527970144695, 12);
});

test("a simulated edge is near the exact one", () => {
  const script = { ...SPAR, terms: { target: 20, honorStrike: "none" } };
  const [{ odds }] = balance(script, [parseAxis("all.sides=60")], shelf, undefined, {
    simulate: true,
    runs: 2000,
  }).cells;
  expect(Math.abs(odds.edge - table(script, "all.sides=60").cells[0].odds.edge)).toBeLessThan(0.08);
});

test("a key inside a sheet can be varied", () => {
  const duel = {
    rulebook: "isles",
    type: "duel",
    fighters: ["Ash", "Bex"].map((name) => ({ name, dice: { combat: "2d38" } })),
  };
  const offered = axisKeys(findRulebook(shelf, "isles"), ["Ash"]).map(({ key }) => key);
  expect(offered).toEqual(expect.arrayContaining(["Ash.dice.combat.sides", "all.dice.death-strike.sides"]));
  const [weak, strong] = table(duel, "Ash.dice.combat.sides=25,60").cells.map(({ odds }) => odds.win.Ash);
  expect([weak < 0.2, strong > 0.8]).toEqual([true, true]);
});

test("a fight that the rules forbid is a cell that says why, in every format", () => {
  const result = table(SPAR, "Ash.sides=90,100");
  expect(result.cells[1].refused).toContain("90");
  for (const text of [balanceText(result), heatMap(result), balanceCsv(result)])
    expect(text).toContain(result.cells[1].refused);
});

test.each([
  ["Ash.sidez=1", 'did you mean "Ash.sides"'],
  ["Cid.sides=1", "begin with Ash."],
  ["terms.target", "Give the values"],
  ["terms.target=1..1000", "more than 400"],
  ["terms.target=1..10:0", "more than 400"],
])("%s is refused", (axis, message) => {
  expect(() => table(SPAR, axis)).toThrow(message);
});

test("a name stays text in a spreadsheet", () => {
  const script = { ...LIONS, fighters: [{ name: "=SUM(A1)" }, { name: "Boro" }] };
  expect(
    balanceCsv(table(script, "Boro.dice=5-3-5"))
      .split("\r\n")
      .slice(0, 2)
      .map((row) => row.split(",").slice(0, 2)),
  ).toEqual([
    ["Boro.dice", "'=SUM(A1) wins"],
    ["'5-3-5", expect.stringMatching(/^0\.\d+$/)],
  ]);
});
