import { evaluate } from "@marcbachmann/cel-js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fight } from "./support.ts";

const rules = (formula) => `
sheet: { might: 3, class: [mage, rogue], perks: { several: [tough, quick], default: [quick] }, weapon: 2d4+1 }
gauges: { score: 0 }
tables:
  band: { -3 or less: 1, -2 to -1: 2, 0: 3, 1-4: 4, 6+: 5 }
  kit: { mage: { die: 1d6, range: 3 }, rogue: { die: 0d6+2, range: 1 } }
  flags: { true: 7, false: 8 }
  some: { rogue: 1, else: 9 }
actions: { go: { do: ${JSON.stringify(`me.score = ${formula}`)} } }`;

function scoreOf(formula, faces = "") {
  const verdict = fight(rules(formula), `Ash go ${faces}`);
  return verdict.refused?.message ?? verdict.fighters[0].score;
}

test.each([
  ["7 / 2", 3.5],
  ["floor(-7 / 2) + ceil(0.1) + round(2.5) + abs(-2)", 2],
  ["int(0.1 + 0.2 == 0.3) + int(-2.7)", -1],
  ["clamp(9, 1, 5) + min(4, 2, 3) + max([1, 8]) + pow(2, 3)", 23],
  ["max([]) + sum([]) + size([])", 0],
  ["int(not (1 > 2) and (false or true))", 1],
  ["int('and' + ' 2d6' == string('and 2d6'))", 1],
  ["int(me.class == ‘mage’) − 2 × 3", -5],
  ["int('quick' in me.perks) + int('tough' in me.perks) + int(me.class in ['mage'])", 2],
  ["band[-9] + 10 * band[-1] + 100 * band[0] + 1000 * band[3.5] + 10000 * band[600]", 54321],
  ["int(5 in band) + 2 * int(6 in band)", 2],
  ["kit[me.class].range + kit.rogue['range'] + flags[me.might > 5] + some[me.class] + some.other", 30],
  ["roll(kit.rogue.die)", 2],
  ["sum(fighters.map(f, f.might)) + size(enemies) + me.place + foe.place", 10],
  ["[1, 2].map(x, sum([10, 20].map(x, x)) + x)[1]", 32],
  ["int([1, 2].exists_one(x, x > 1)) + int([1, 2].all(x, x > 1)) + int([1].exists(x, x == 1))", 2],
  ["roll(me.might - 5, 6)", 0],
])("%s is %d", (formula, value) => expect(scoreOf(formula)).toBe(value));

test.each([
  ["d20 - 2D6", "15 1 2", 12],
  ["4d6kh3", "2 6 1 5", 13],
  ["2d20kl1", "17 4", 4],
  ["2d6!", "6 2 6 1", 15],
  ["int(1d6!=6)", "6", 0],
  ["roll(me.weapon)", "4 2", 7],
  ["highest(4d6, 2)[1] + lowest(2d6)", "2 6 1 5 4 3", 8],
  ["alike(5d6)", "2 5 2 5 5", 3],
  ["size(faces(1d6) + 2d6)", "1 1 1", 3],
  ["false ? 1d6 : 1d4", "4", 4],
  ["true ? 2 : 1d4", "", 2],
])("%s with the faces %s is %d", (formula, faces, value) => expect(scoreOf(formula, faces)).toBe(value));

test.each([
  ["1 / (me.might - 3)", "it divides by zero"],
  ["1 % (me.might - 3)", "it divides by zero"],
  ["band[5]", "the table band has no row for 5"],
  ["[1, 2][2]", "a list of 2 has no item 2 (the first is 0)"],
  ["pow(10, 13)", "a number went past 1,000,000,000,000"],
  ["roll(me.might / 2, 6)", "1.5 is not a whole number of dice"],
  ["roll(1, me.might - 3)", "a die has 1 to 1,000,000 sides, not 0"],
  ["roll(me.might * 1000, 6)", "one action can roll at most 1,000 dice"],
])("%s fails in play, and is named", (formula, cause) => {
  expect(scoreOf(formula)).toBe(`The formula "${formula}" (actions › go › do) failed: ${cause}.`);
});

test("formulas without dice come to what the CEL library makes of them", () => {
  const { number } = fc.letrec((tie) => {
    const join = (...parts) =>
      fc
        .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
        .map((all) => all.join(" "));
    const small = { maxDepth: 3, depthIdentifier: "formula" };
    const list = join("[", tie("number"), ",", tie("number"), "]");
    return {
      number: fc.oneof(
        small,
        fc.integer({ min: -9, max: 9 }).map(String),
        join(tie("number"), fc.constantFrom("+", "-", "*"), tie("number")),
        join("(", tie("flag"), "?", tie("number"), ":", tie("number"), ") % 7"),
        join("size(", list, ".filter(x, x >", tie("number"), "))"),
      ),
      flag: fc.oneof(
        small,
        fc.constantFrom("true", "false"),
        join(tie("number"), fc.constantFrom("<", "<=", "==", "!=", ">=", ">"), tie("number")),
        join(tie("flag"), fc.constantFrom("&&", "||"), tie("flag")),
        join("!(", tie("number"), "in", list, ")"),
      ),
    };
  });
  fc.assert(
    fc.property(number, (formula) => void expect(scoreOf(formula), formula).toBe(Number(evaluate(formula)))),
    { seed: 1, numRuns: 100 },
  );
});
