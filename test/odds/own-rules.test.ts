import { expect, test } from "vitest";
import { parseAxis } from "../../src/odds/axes.ts";
import { balance } from "../../src/odds/balance.ts";
import { oddsOf } from "../../src/odds/odds.ts";
import { scriptFight } from "../../src/odds/script.ts";
import { swingsOf } from "../../src/odds/swings.ts";
import { parseDocument } from "../../src/referee/document.ts";
import { parseRules, TEMPLATES } from "../../src/rulebooks/files.ts";
import { shelf } from "../../src/rulebooks/shelf.ts";
import { COIN_DUEL, HIDDEN_BLOWS } from "./own-rules.ts";

const PAIR = { type: "fight", fighters: [{ name: "Ash" }, { name: "Bex" }] };
const fightUnder = (rules, steps = []) => {
  const house = parseRules(rules, shelf);
  const type = Object.keys(house.rulebook.types)[0];
  return scriptFight(parseDocument(JSON.stringify({ ...PAIR, type, steps })), shelf, house);
};

test.each(TEMPLATES)("the template $id is played to a result", ({ text }) => {
  const { win, tie, other } = oddsOf(fightUnder(text), { runs: 25 });
  expect(other).toBeUndefined();
  expect(win.Ash + win.Bex + tie).toBeCloseTo(1, 9);
});

test("nobody runs away unless the way of playing is random", () => {
  // Each blow lands half the time and the first to land wins, so whoever starts wins 2 times in 3.
  const odds = oddsOf(fightUnder(COIN_DUEL), { runs: 2000 });
  expect(odds).toMatchObject({ policy: "fight-on", tie: 0 });
  expect(Math.abs(odds.win.Ash - 2 / 3)).toBeLessThan(2 * odds.margin);
  expect(oddsOf(fightUnder(COIN_DUEL), { runs: 100, policy: "random" }).other.escape).toBeGreaterThan(0.3);
});

test.each([
  ["by the list", COIN_DUEL],
  ["by initiative", `${COIN_DUEL}turns: { initiative: 1d20 }\n`],
])("going first %s is worth a third", (_, rules) => {
  const { cells } = balance(PAIR, [parseAxis("all.skill=2")], shelf, parseRules(rules, shelf), { runs: 2000 });
  expect(Math.abs(cells[0].odds.edge - 1 / 3)).toBeLessThan(0.08);
});

test("a chart stands still while a move is secret", () => {
  const chart = (move) => swingsOf(fightUnder(HIDDEN_BLOWS, [{ by: "Ash", do: move }]), { runs: 50 });
  expect(chart("smash").points).toHaveLength(1);
  expect(chart("smash")).toEqual(chart("fumble"));
});
