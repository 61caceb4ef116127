import { expect, test } from "vitest";
import { seededDice } from "../../src/dice/random.ts";
import { FaceCounts, fairnessOf } from "../../src/odds/fairness.ts";
import { swingsOf } from "../../src/odds/swings.ts";
import { chiSquaredTail, normalBelow } from "../../src/odds/tails.ts";
import { fightOf } from "./support.ts";

const post = (by, ...faces) => ({ by, do: "post", faces });
const lions = (...steps) =>
  fightOf({
    rulebook: "pride",
    type: "spar",
    terms: { rounds: 1 },
    fighters: ["Asha", "Boro"].map((name) => ({ name, dice: "1-0-0" })),
    steps,
  });

test("the chance after each move, and what each lion's die did", () => {
  // Each has one die, which hits half the time.
  const { method, points, luck } = swingsOf(lions(post("Asha", 20), post("Boro", 3)));
  expect(method).toBe("exact");
  expect(points.map(({ win, tie }) => [win.Asha, win.Boro, tie])).toEqual([
    [0.25, 0.25, 0.5],
    [0.5, 0, 0.5],
    [1, 0, 0],
  ]);
  expect(luck).toMatchObject([
    { name: "Asha", dice: 1, percentile: expect.closeTo(19.5 / 20), swing: 0.25 },
    { name: "Boro", dice: 1, percentile: expect.closeTo(2.5 / 20), swing: 0 },
  ]);
});

test("a move that was taken back is not on the chart, nor in anyone's luck", () => {
  const { points, luck } = swingsOf(
    lions(post("Asha", 20), { by: "Staff", do: "retract", reason: "Early" }, post("Asha", 1)),
  );
  expect(points.map(({ move, win }) => [move, win.Asha])).toEqual([
    [0, 0.25],
    [1, 0],
  ]);
  expect(luck.map(({ dice }) => dice)).toEqual([1, 0]);
});

test("a long fight has some of its moves, the last among them, and claims no swing", () => {
  const fight = fightOf({
    rulebook: "pride",
    type: "spar",
    terms: { rounds: 40 },
    fighters: [{ name: "Ash" }, { name: "Bex" }],
  });
  const dice = seededDice(1);
  while (fight.ending === undefined) fight.play(fight.rulebook.odds.policies[0].move(fight.state, dice), dice);
  const { points, luck, notes } = swingsOf(fight);
  expect(points.at(-1)).toMatchObject({ move: fight.entries.length, win: { [fight.ending.winners[0]]: 1 } });
  expect(points.length).toBeLessThanOrEqual(65);
  expect(luck.map(({ swing }) => swing)).toEqual([undefined, undefined]);
  expect(notes.join(" ")).toContain("one move in");

  const stopped = swingsOf(fight, { watch: () => false });
  expect(stopped.points).toEqual([points[0], points.at(-1)]);
  expect(stopped.notes.join(" ")).toContain("only 2 of");
});

test("the tails are those of the printed tables", () => {
  expect(chiSquaredTail(3.841, 1)).toBeCloseTo(0.05, 4);
  expect(chiSquaredTail(36.191, 19)).toBeCloseTo(0.01, 5);
  expect(chiSquaredTail(124.342, 100)).toBeCloseTo(0.05, 5);
  expect(chiSquaredTail(1e5, 5)).toBeCloseTo(0, 8);
  expect(normalBelow(-1.96)).toBeCloseTo(0.025, 4);
});

function report(seed, bend = (_, face) => face) {
  const [dice, counts] = [seededDice(seed), new FaceCounts()];
  for (let player = 0; player < 20; player++) {
    for (const sides of [6, 20, 90]) {
      counts.add(`P${player}`, {
        sides,
        faces: dice.roll("", sides === 90 ? 10 : 60, sides).map((face) => bend(player, face, sides)),
      });
    }
  }
  return fairnessOf(counts);
}

test("fair dice raise an alarm about once in a hundred reports, though most have a check under 5%", () => {
  const reports = Array.from({ length: 400 }, (_, seed) => report(seed));
  const having = (test) => reports.filter(({ dice, rollers }) => [...dice, ...rollers].some(test)).length;
  expect(having(({ odd }) => odd)).toBeLessThanOrEqual(12);
  expect(having(({ p }) => p < 0.05)).toBeGreaterThan(200);
  expect(reports.filter(({ verdict }) => verdict.startsWith("Nothing here")).length).toBe(
    400 - having(({ odd }) => odd),
  );
});

test("a die that never shows its top face, and a player who is hated, are both named", () => {
  expect(report(1, (_, face, sides) => (sides === 20 && face === 20 ? 10 : face)).verdict).toContain(
    "worth a look: the d20.",
  );
  expect(report(1, (player, face) => (player === 7 ? Math.ceil(face * 0.6) : face)).verdict).toContain(
    "worth a look: P7.",
  );
});

test("a few rolls are too few to judge", () => {
  const counts = new FaceCounts();
  counts.add("Ash", { sides: 20, faces: [1, 1, 1] });
  expect(fairnessOf(counts)).toMatchObject({
    verdict: expect.stringContaining("too early"),
    dice: [{ p: undefined, odd: false }],
  });
});
