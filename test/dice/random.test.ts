import { expect, test } from "vitest";
import { randomDice, seededDice } from "../../src/dice/random.ts";

test("values that would favour the low faces are drawn again", () => {
  // 2^32 leaves 4 over when divided by 6, so the top four values are unfair.
  const values = [2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5, 0];
  expect(randomDice(() => values.shift()).roll("", 2, 6)).toEqual([6, 1]);
});

test("no value is wasted when the sides divide evenly", () => {
  const values = [2 ** 32 - 1, 0];
  expect(randomDice(() => values.shift()).roll("", 1, 8)).toEqual([8]);
});

test("a die with no sides is an error, not an endless loop", () => {
  expect(() => seededDice(1).roll("", 1, 0)).toThrow(RangeError);
});

test("a seed always gives the same dice, and other seeds give others", () => {
  const facesOf = (seed) => seededDice(seed).roll("", 10, 100).join();
  expect(facesOf(7)).toBe(facesOf(7));
  expect(new Set([0, 1, 2, -1, 2 ** 32, 2 ** 32 + 1].map(facesOf)).size).toBe(6);
});

test.each([
  ["one seed", () => seededDice(1).roll("", 20_000, 20)],
  [
    "the first die of each seed",
    () => Array.from({ length: 20_000 }, (_, seed) => seededDice(seed).roll("", 1, 20)[0]),
  ],
])("faces are even over %s", (_, draw) => {
  const counts = Array(20).fill(0);
  for (const face of draw()) counts[face - 1]++;
  const chiSquared = counts.reduce((total, count) => total + (count - 1000) ** 2 / 1000, 0);
  // Fair dice pass 43.8 once in a thousand tries, with 19 degrees of freedom.
  expect(chiSquared).toBeLessThan(43.8);
});
