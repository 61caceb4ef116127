import { expect, test } from "vitest";
import { marginOf } from "../../src/dice/interval.ts";
import { parseRoll } from "../../src/dice/notation.ts";
import { rollOdds } from "../../src/dice/odds.ts";
import { roll } from "../../src/dice/roll.ts";

const oddsOf = (text, work?) => rollOdds(parseRoll(text), work);
const chanceOf = ({ outcomes }, wanted) => outcomes.find(({ total }) => total === wanted)?.chance ?? 0;

/** Every way in which the dice can fall, through the real roller. Endless ones are cut off, and `lost` is their chance. */
function bruteForce(text, least = 1e-6) {
  const parsed = parseRoll(text);
  const totals = new Map();
  let lost = 0;
  const go = (faces, chance) => {
    let [used, missing] = [0, 0];
    // Past the faces that are settled, a 2 ends every explosion and re-roll in these cases.
    const draw = (sides) => {
      if (used >= faces.length) missing ||= sides;
      return faces[used++] ?? 2;
    };
    const [{ total }] = roll(parsed, { roll: (_, count, sides) => Array.from({ length: count }, () => draw(sides)) });
    if (missing === 0) totals.set(total, (totals.get(total) ?? 0) + chance);
    else if (chance < least) lost += chance;
    else for (let face = 1; face <= missing; face++) go([...faces, face], chance / missing);
  };
  go([], 1);
  return { totals, lost };
}

test.each([
  "3d6",
  "1d20+5",
  "2d6-1d4",
  "-1d4+10",
  "(1d6-4)*1d4",
  "(2d6-7)/1d3",
  "1d6*1000000+1d4",
  "4d6kh3",
  "2d20kl1",
  "5d4dh1dl1",
  "5d4kh4kl2",
  "3d6kh5",
  "5d6>=5",
  "4d6kh2cs>=4",
  "2d6ro<3",
  "2d6ro1ro2",
  "2d4rr1",
  "3d4ro1kh2",
  "3d4kh2ro1",
  "2d4!",
  "2d5ie4cs>=3",
  "2d4ro1!",
  "1d4!ro4",
  "3d4!kh2",
  "2d4!dl1",
  "2d4!kl1",
  "2d5ie4dh1",
  "3d4kh2!",
])("%s equals brute force", (text) => {
  const odds = oddsOf(text);
  const { totals, lost } = bruteForce(text, 1e-5);
  expect(odds.method).toBe("exact");
  expect(lost).toBeLessThan(0.01);
  expect(odds.outcomes.reduce((all, { chance }) => all + chance, 0)).toBeCloseTo(1, 12);
  // Brute force may fall short by what it lost, and since both add up to 1, by no more.
  for (const [total, chance] of totals) expect(chanceOf(odds, total), `${total}`).toBeGreaterThan(chance - 1e-12);
});

test("known figures", () => {
  expect(oddsOf("4d6kh3").mean).toBeCloseTo(15869 / 1296, 12);
  expect(oddsOf("1d20+5>=15").success).toBeCloseTo(0.55, 12);
  expect(oddsOf("1d6!").mean).toBeCloseTo(4.2, 12);
  expect(chanceOf(oddsOf("1d6!"), 6)).toBe(0);
  const many = oddsOf("1000d6");
  expect([many.method, many.mean, many.deviation]).toEqual([
    "exact",
    expect.closeTo(3500, 6),
    expect.closeTo(Math.sqrt(35000 / 12), 6),
  ]);
});

test("what cannot be worked out is simulated, and says why", () => {
  const tangled = oddsOf("3d4kh2ro1kh1");
  expect(tangled).toMatchObject({
    method: "simulated",
    runs: 100_000,
    notes: [expect.stringContaining("keeps or drops")],
  });
  for (const [total, chance] of bruteForce("3d4kh2ro1kh1").totals) {
    expect(Math.abs(chanceOf(tangled, total) - chance)).toBeLessThan(2 * tangled.margin);
  }
  expect(oddsOf("500d1000", 1e6)).toMatchObject({ method: "simulated", notes: [expect.stringContaining("too large")] });
});

test("the margin is Wilson's, so it is not 0 when every run agrees", () => {
  expect(marginOf(5000, 10_000)).toBeCloseTo(0.0098, 4);
  expect(marginOf(0, 100)).toBeCloseTo(0.037, 3);
});
